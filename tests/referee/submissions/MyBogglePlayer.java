package boggle.starter;

import boggle.BoggleMaster;
import boggle.BogglePlayer;
import java.util.Collection;
import java.util.TreeSet;

/** A student's player. */
public class MyBogglePlayer implements BogglePlayer {
    private final TreeSet<String> words = new TreeSet<>();
    private BoggleMaster master;
    private char[][] board;
    private boolean[][] used;

    @Override
    public void setWords(Collection<String> validWords) {
        words.addAll(validWords);
    }

    @Override
    public void play(BoggleMaster thisRound) {
        master = thisRound;
        board = master.getBoard();
        used = new boolean[board.length][board[0].length];
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[row].length; col++) {
                search(row, col, "");
            }
        }
    }

    private void search(int row, int col, String before) {
        if (row < 0 || row >= board.length || col < 0 || col >= board[0].length || used[row][col]) {
            return;
        }
        String tile = board[row][col] == 'Q' ? "QU" : String.valueOf(board[row][col]);
        String word = before.concat(tile);
        String nextWord = words.ceiling(word);
        if (nextWord == null || !nextWord.startsWith(word)) {
            return;
        }
        if (nextWord.equals(word)) {
            master.add(word);
        }

        used[row][col] = true;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                search(r, c, word);
            }
        }
        used[row][col] = false;
    }
}
