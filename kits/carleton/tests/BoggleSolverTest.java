import boggle.LabSolver;
import boggle.WordFile;
import java.io.IOException;
import java.util.Collection;
import org.junit.BeforeClass;
import org.junit.Test;

public class BoggleSolverTest extends SampleBoards {
    private static BoggleSolver solver;

    @BeforeClass
    public static void makeSolver() throws IOException {
        String[] words = WordFile.read("words.txt").toArray(new String[0]);
        solver = new BoggleSolver(LabSolver.spelledFor(BoggleSolver.class, words));
    }

    @Override
    Collection<String> wordsOn(char[][] board) {
        return solver.getAllValidWords(new BoggleBoard(board));
    }

    @Test(timeout = MILLISECONDS)
    public void oneRowTest() throws Exception {
        check("one-row");
    }

    @Test(timeout = MILLISECONDS)
    public void fiveByFiveTest() throws Exception {
        check("five-by-five");
    }
}
