package boggle;

import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Calls a {@code BoggleSolver} of either version of the lab. */
public final class LabSolver {
    private final Object solver;
    private final Method getAllValidWords;
    private final Class<?> boardType;

    public LabSolver(Class<?> type, String[] words) throws ReflectiveOperationException {
        Constructor<?> constructor = Arrays.stream(type.getDeclaredConstructors())
                .filter(one -> takes(one.getParameterTypes(), "String[]"))
                .findAny().orElseThrow(() -> lacks("a constructor BoggleSolver(String[])"));
        getAllValidWords = method(type, "getAllValidWords", "BoggleBoard");
        boardType = getAllValidWords.getParameterTypes()[0];
        constructor.setAccessible(true);
        solver = constructor.newInstance((Object) words);
    }

    /**
     * The word list, spelled as this solver needs it. The board gives "Qu" for the Q die. Some
     * solvers turn that into "QU" and some look it up as it is, and both follow the handout. So one
     * that finds QUIT only if the list has "QuIT" gets such a list.
     */
    public static String[] spelledFor(Class<?> type, String[] words) {
        if (findsQuit(type, "QUIT") || !findsQuit(type, "QuIT")) {
            return words;
        }
        return Arrays.stream(words).map(word -> word.replace("QU", "Qu")).toArray(String[]::new);
    }

    public List<String> wordsOn(char[][] letters) throws ReflectiveOperationException {
        Object board = boardType.getConstructor(char[][].class).newInstance((Object) letters);
        Object found = getAllValidWords.invoke(solver, board);
        if (!(found instanceof Iterable)) {
            throw new IllegalStateException("getAllValidWords must return a set of words");
        }
        List<String> words = new ArrayList<>();
        ((Iterable<?>) found).forEach(word -> words.add(String.valueOf(word)));
        return words;
    }

    public Object scoreOf(String word) throws ReflectiveOperationException {
        return method(solver.getClass(), "scoreOf", "String").invoke(solver, word);
    }

    /** A copy of the class is tried, so that nothing stays behind in a static field. */
    private static boolean findsQuit(Class<?> type, String spelling) {
        FutureTask<Boolean> trial = new FutureTask<>(() -> {
            List<URL> path = new ArrayList<>();
            for (String place : System.getProperty("java.class.path").split(File.pathSeparator)) {
                path.add(new File(place).toURI().toURL());
            }
            try (URLClassLoader loader = new URLClassLoader(path.toArray(new URL[0]),
                    ClassLoader.getPlatformClassLoader())) {
                return new LabSolver(loader.loadClass(type.getName()), new String[] {spelling})
                        .wordsOn(new char[][] {{'Q', 'I'}, {'X', 'T'}})
                        .stream().anyMatch("QUIT"::equalsIgnoreCase);
            }
        });
        Thread thread = new Thread(trial);
        thread.setDaemon(true);
        thread.start();
        try {
            return trial.get(2, TimeUnit.SECONDS);
        } catch (ExecutionException | InterruptedException error) {
            return false;
        } catch (TimeoutException stuck) {
            // A second trial would tell no more.
            return true;
        }
    }

    private static Method method(Class<?> type, String name, String parameter) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name) && takes(method.getParameterTypes(), parameter)) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw lacks("a method " + name + "(" + parameter + ")");
    }

    private static boolean takes(Class<?>[] parameters, String only) {
        return parameters.length == 1 && parameters[0].getSimpleName().equals(only);
    }

    private static IllegalStateException lacks(String member) {
        return new IllegalStateException("BoggleSolver needs " + member);
    }
}
