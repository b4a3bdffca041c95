import boggle.BoggleMaster;
import boggle.BogglePlayer;
import boggle.LabSolver;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Enters a {@code BoggleSolver} as a player: {@code java boggle.Bot SolverPlayer}. The property
 * {@code solver} names one that is in a package. As a function, it gives the solver's scoreOf.
 */
public final class SolverPlayer implements BogglePlayer, Function<String, Object> {
    private static final boolean IS_PRINCETONS = Boolean.getBoolean("princeton");

    private LabSolver solver;
    private boolean needsSmallU;

    @Override
    public void setWords(Collection<String> words) {
        try {
            Class<?> type = Class.forName(System.getProperty("solver", "BoggleSolver"));
            List<String> list = new ArrayList<>(words);
            // Princeton's lists have words that are too short to count.
            if (IS_PRINCETONS) {
                Stream.of("AT", "GO", "TO").filter(word -> !words.contains(word)).forEach(
                    word -> list.add(-1 - Collections.binarySearch(list, word), word));
            }
            String[] given = list.toArray(new String[0]);
            String[] spelled = IS_PRINCETONS ? given : LabSolver.spelledFor(type, given);
            needsSmallU = spelled != given;
            solver = new LabSolver(type, spelled);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    @Override
    public void play(BoggleMaster master) {
        try {
            List<String> words = solver.wordsOn(master.getBoard());
            words.forEach(master::add);
            if (IS_PRINCETONS && new HashSet<>(words).size() < words.size()) {
                throw new IllegalStateException("getAllValidWords gave a word more than once");
            }
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    @Override
    public Object apply(String word) {
        try {
            return solver.scoreOf(needsSmallU ? word.replace("QU", "Qu") : word);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
