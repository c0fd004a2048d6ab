package house;

import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A correct solution, as a folder with a package. */
public class Main {
    private static List<String> values(String json, String key) {
        Matcher member = Pattern.compile("\"" + key + "\"\\s*:\\s*(\\[[^]]*]|\\d+)").matcher(json);
        member.find();
        return Pattern.compile("\\w+").matcher(member.group(1)).results().map(MatchResult::group)
            .collect(Collectors.toList());
    }

    public static void main(String[] arguments) throws IOException {
        String json = new String(System.in.readAllBytes());
        Game game = new Game(Integer.parseInt(values(json, "numberOfPlayers").get(0)), values(json, "cellsInput"));
        for (String roll : values(json, "dice")) {
            game.move(Integer.parseInt(roll));
        }
        for (Game.Player player : game.ranking()) {
            System.out.println("Player-" + player.number + " has total worth " + player.worth());
        }
    }
}
