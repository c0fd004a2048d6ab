package house;

import java.util.ArrayList;
import java.util.List;

class Game {
    static class Player {
        int number, position = -1, cash = 1000, hotels;

        int worth() {
            return cash + 200 * hotels;
        }
    }

    private final List<Player> players = new ArrayList<>();
    private final List<String> cells;
    private final Player[] owners;
    private int moves;

    Game(int count, List<String> cells) {
        this.cells = cells;
        owners = new Player[cells.size()];
        while (players.size() < count) {
            Player player = new Player();
            players.add(player);
            player.number = players.size();
        }
    }

    void move(int roll) {
        if (moves == 10 * players.size()) {
            return;
        }
        Player player = players.get(moves++ % players.size());
        int at = player.position = (player.position + roll) % cells.size();
        if (cells.get(at).equals("J")) {
            player.cash -= 150;
        } else if (cells.get(at).equals("T")) {
            player.cash += 200;
        } else if (owners[at] != null) {
            player.cash -= 50;
            owners[at].cash += 50;
        } else if (cells.get(at).equals("H") && player.cash >= 200) {
            player.cash -= 200;
            player.hotels++;
            owners[at] = player;
        }
    }

    List<Player> ranking() {
        List<Player> ranking = new ArrayList<>(players);
        ranking.sort((a, b) -> b.worth() - a.worth());
        return ranking;
    }
}
