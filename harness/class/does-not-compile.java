import java.util.Scanner;

/** Handed in unfinished: the class Board was never written. */
class Solution {
    public static void main(String[] args) {
        Board board = Board.read(new Scanner(System.in));
        board.play();
        System.out.println(board.ranking());
    }
}
