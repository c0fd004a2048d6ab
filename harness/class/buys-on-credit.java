import java.util.Arrays;
import java.util.Scanner;

/** Wrong: it buys a hotel without looking at the buyer's cash. */
class BusinessHouse {
    static String[] list(String json, String key) {
        int open = json.indexOf('[', json.indexOf(key));
        String items = json.substring(open + 1, json.indexOf(']', open)).replaceAll("[\\s\"]", "");
        return items.isEmpty() ? new String[0] : items.split(",");
    }

    public static void main(String[] args) {
        String json = new Scanner(System.in).useDelimiter("\\A").next();
        int count = Integer.parseInt(json.replaceAll("(?s).*numberOfPlayers\\D*(\\d+).*", "$1"));
        String[] cells = list(json, "cellsInput"), dice = list(json, "dice");
        int[] worth = new int[count + 1], steps = new int[count + 1], owner = new int[cells.length];
        Arrays.fill(worth, 1000);
        for (int i = 0; i < dice.length && i < 10 * count; i++) {
            int player = i % count + 1;
            steps[player] += Integer.parseInt(dice[i]);
            int cell = (steps[player] - 1) % cells.length;
            if (cells[cell].equals("J")) {
                worth[player] -= 150;
            } else if (cells[cell].equals("T")) {
                worth[player] += 200;
            } else if (cells[cell].equals("H") && owner[cell] == 0) {
                owner[cell] = player;
            } else if (cells[cell].equals("H")) {
                worth[player] -= 50;
                worth[owner[cell]] += 50;
            }
        }
        Integer[] order = new Integer[count];
        Arrays.setAll(order, i -> i + 1);
        Arrays.sort(order, (a, b) -> worth[b] - worth[a]);
        for (int player : order) {
            System.out.println("Player-" + player + " has total worth " + worth[player]);
        }
    }
}
