import boggle.BoggleMaster;
import boggle.BogglePlayer;
import boggle.LabSolver;
import java.util.Collection;
import java.util.function.Function;

/**
 * Enters a {@code BoggleSolver} as a player: {@code java boggle.Bot SolverPlayer}. The property
 * {@code solver} names one that is in a package. As a function, it gives the solver's scoreOf.
 */
public final class SolverPlayer implements BogglePlayer, Function<String, Object> {
    private LabSolver solver;

    @Override
    public void setWords(Collection<String> words) {
        try {
            Class<?> type = Class.forName(System.getProperty("solver", "BoggleSolver"));
            String[] list = words.toArray(new String[0]);
            boolean hasCharBoard = Boolean.getBoolean("princeton");
            solver = new LabSolver(type, hasCharBoard ? list : LabSolver.spelledFor(type, list));
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    @Override
    public void play(BoggleMaster master) {
        try {
            solver.wordsOn(master.getBoard()).forEach(master::add);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    @Override
    public Object apply(String word) {
        try {
            return solver.scoreOf(word);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
