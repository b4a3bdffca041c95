import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import boggle.Grid;
import boggle.WordFile;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.Test;

/** Tests on the boards in boards/. Run them from the folder above that one. */
public abstract class SampleBoards {
    /** For each test. A search that follows paths that start no word will take longer. */
    static final long MILLISECONDS = 2000;

    abstract Collection<String> wordsOn(char[][] board) throws Exception;

    @Test(timeout = MILLISECONDS)
    public void findsSomeWordsTest() throws Exception {
        Set<String> right = foundOn("random-1");
        right.retainAll(WordFile.read("boards/random-1.words"));
        assertFalse("None of the words of boards/random-1.txt was found.", right.isEmpty());
    }

    @Test(timeout = MILLISECONDS)
    public void findsAllWordsTest() throws Exception {
        for (int number = 1; number <= 3; number++) {
            check("random-" + number);
        }
    }

    @Test(timeout = MILLISECONDS)
    public void neighboursTest() throws Exception {
        check("neighbours");
    }

    @Test(timeout = MILLISECONDS)
    public void quTest() throws Exception {
        check("qu");
    }

    @Test(timeout = MILLISECONDS)
    public void reusedDieTest() throws Exception {
        check("reused-die");
    }

    @Test(timeout = MILLISECONDS)
    public void wrappingTest() throws Exception {
        check("wrapping");
    }

    @Test(timeout = MILLISECONDS)
    public void prefixesTest() throws Exception {
        check("prefixes");
    }

    @Test(timeout = MILLISECONDS)
    public void longWordTest() throws Exception {
        check("long-word");
    }

    @Test(timeout = MILLISECONDS)
    public void twoBoardsInARowTest() throws Exception {
        foundOn("repeats");
        check("two-boards-in-a-row");
    }

    final void check(String name) throws Exception {
        Set<String> illegal = foundOn(name);
        Set<String> missed = new TreeSet<>(WordFile.read("boards/" + name + ".words"));
        Set<String> right = new TreeSet<>(illegal);
        right.retainAll(missed);
        missed.removeAll(right);
        illegal.removeAll(right);

        String message = "On boards/" + name + ".txt:\n" + new Grid(board(name));
        message += missed.isEmpty() ? "" : "\nMissed: " + WordFile.some(missed);
        message += illegal.isEmpty() ? "" : "\nNot valid there: " + WordFile.some(illegal);
        message += "\n" + Files.readString(Paths.get("boards/" + name + ".about"));
        assertTrue(message, missed.isEmpty() && illegal.isEmpty());
    }

    private Set<String> foundOn(String name) throws Exception {
        Set<String> found = new TreeSet<>();
        wordsOn(board(name)).forEach(word -> found.add(word.toUpperCase(Locale.ROOT)));
        return found;
    }

    private static char[][] board(String name) {
        return Grid.read("boards/" + name + ".txt");
    }
}
