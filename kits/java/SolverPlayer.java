import boggle.BoggleMaster;
import boggle.BogglePlayer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Collection;

/** Enters a {@code BoggleSolver} as a player: {@code java boggle.Bot SolverPlayer}. */
public final class SolverPlayer implements BogglePlayer {
    private Object solver;
    private Method getAllValidWords;

    @Override
    public void setWords(Collection<String> words) {
        try {
            Class<?> type = Class.forName("BoggleSolver");
            Constructor<?> constructor = type.getDeclaredConstructor(String[].class);
            getAllValidWords = type.getDeclaredMethod("getAllValidWords", BoggleBoard.class);
            solver = constructor.newInstance((Object) words.toArray(new String[0]));
        } catch (InvocationTargetException error) {
            throw new IllegalStateException(error);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException("BoggleSolver must be in no package, and needs "
                    + "BoggleSolver(String[]) and getAllValidWords(BoggleBoard)");
        }
    }

    @Override
    public void play(BoggleMaster master) {
        try {
            Object words = getAllValidWords.invoke(solver, new BoggleBoard(master.getBoard()));
            if (!(words instanceof Iterable)) {
                throw new IllegalStateException("getAllValidWords must return a set of words");
            }
            for (Object word : (Iterable<?>) words) {
                master.add(String.valueOf(word));
            }
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
