package boggle;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Scanner;

/** The letters of a board. */
public class Grid {
    private final char[][] letters;

    /** Takes the board by rows, in upper case, with 'Q' for the Qu die. */
    public Grid(char[][] letters) {
        this.letters = copyOf(letters);
    }

    /** Reads a file that has the numbers of rows and columns, and then the dice between spaces. */
    public static char[][] read(String filename) {
        try (Scanner file = new Scanner(new File(filename), "UTF-8")) {
            char[][] letters = new char[file.nextInt()][file.nextInt()];
            for (char[] row : letters) {
                for (int col = 0; col < row.length; col++) {
                    row[col] = file.next().toUpperCase(Locale.ROOT).charAt(0);
                }
            }
            return letters;
        } catch (FileNotFoundException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static char[][] copyOf(char[][] letters) {
        return Arrays.stream(letters).map(char[]::clone).toArray(char[][]::new);
    }

    /** What a word of three letters or more scores. */
    public static int points(String word) {
        int[] byLength = {0, 0, 0, 1, 1, 2, 3, 5, 11};
        return byLength[Math.min(word.length(), byLength.length - 1)];
    }

    public final int rows() {
        return letters.length;
    }

    public final int cols() {
        return letters[0].length;
    }

    protected final char letterAt(int i, int j) {
        return letters[i][j];
    }

    /** A row a line. */
    @Override
    public String toString() {
        String[] rows = Arrays.stream(letters).map(String::new).toArray(String[]::new);
        return String.join("\n", rows).replace("Q", "Qu");
    }
}
