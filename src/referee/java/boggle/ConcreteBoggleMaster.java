package boggle;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Has a player play one board. It holds a search, so students get it only as a class file. */
public final class ConcreteBoggleMaster implements BoggleMaster {
    private final char[][] board;
    private final Set<String> added = new TreeSet<>();

    private ConcreteBoggleMaster(long seed) {
        board = RetailDice.shake(4, 4, seed);
    }

    public static void main(String[] args) throws Throwable {
        if (args.length != 2 && args.length != 3) {
            fail("usage: java boggle.ConcreteBoggleMaster wordFile [seed] username");
        }
        String username = args[args.length - 1];
        if (args.length == 3 && !args[1].matches("-?\\d+")) {
            fail("the seed must be a whole number, not " + args[1]);
        }
        long seed = args.length == 2 ? System.nanoTime() : new BigInteger(args[1]).longValue();
        try {
            List<String> words = WordFile.read(args[0]);
            Object player = Class.forName("boggle." + username + ".MyBogglePlayer")
                    .getConstructor().newInstance();
            new ConcreteBoggleMaster(seed).run((BogglePlayer) player, words);
        } catch (IOException error) {
            fail("cannot read the word list " + new File(args[0]).getAbsolutePath());
        } catch (ClassNotFoundException | NoClassDefFoundError error) {
            fail("boggle." + username + ".MyBogglePlayer was not found. Its file needs the line "
                    + "\"package boggle." + username + ";\", and compiling: javac boggle/"
                    + username + "/*.java");
        } catch (NoSuchMethodException | IllegalAccessException error) {
            fail("MyBogglePlayer must be public, with a public constructor with no arguments");
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    @Override
    public char[][] getBoard() {
        return Grid.copyOf(board);
    }

    @Override
    public synchronized void add(String word) {
        added.add(word.toUpperCase(Locale.ROOT));
    }

    private void run(BogglePlayer player, List<String> words) {
        Set<String> possible = new TreeSet<>(words);
        possible.removeIf(word -> !goesOn(word, 0, 0, board.length));
        System.out.println(new Grid(board));
        System.out.println("(Possible words: " + possible.size() + ")");

        player.setWords(new ArrayList<>(words));
        player.play(this);
        Set<String> illegal = new TreeSet<>(added);
        illegal.removeAll(possible);
        added.removeAll(illegal);
        System.out.println("    Score for " + added.size() + " words: "
                + added.stream().mapToInt(Grid::points).sum());
        if (!illegal.isEmpty()) {
            System.err.println("Not in the list, or not on the board: " + WordFile.some(illegal));
        }
    }

    /** Whether the rest of a word can be traced from a die within reach of this one. */
    private boolean goesOn(String rest, int row, int col, int reach) {
        boolean does = rest.isEmpty();
        for (int cell = 0; !does && cell < 16; cell++) {
            int r = cell / 4;
            int c = cell % 4;
            char letter = board[r][c];
            if (letter == rest.charAt(0) && Math.max(Math.abs(r - row), Math.abs(c - col)) <= reach
                    && (letter != 'Q' || rest.startsWith("QU"))) {
                board[r][c] = ' ';
                does = goesOn(rest.substring(letter == 'Q' ? 2 : 1), r, c, 1);
                board[r][c] = letter;
            }
        }
        return does;
    }

    private static void fail(String reason) {
        System.err.println(reason);
        System.exit(2);
    }
}
