package grader;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.regex.Pattern;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles many submissions in one process, which is ten times as fast as a javac for each:
 * {@code Compiler SECONDS BOARDS CLASS_PATH FOLDER...}. In each folder it leaves classes/, and a
 * report.txt of facts, a line each, followed by a blank line and what the compiler said. If one
 * takes more than the seconds, the process ends.
 */
public final class Compiler {
    private static final Pattern LACKS_PACKAGE =
            Pattern.compile("package edu\\.princeton\\S* does");
    /** The library's classes were once in no package. */
    private static final Pattern LACKS_OLD_CLASS = Pattern.compile(
            "symbol: +(class|variable) (In|StdIn|StdOut|StdRandom|Stopwatch|SET)\\b");

    private final StandardJavaFileManager files =
            ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, null);
    private final Path boards;

    private Compiler(Path boards, String classPath) throws IOException {
        this.boards = boards;
        List<File> libraries = new ArrayList<>();
        for (String place : classPath.split(File.pathSeparator)) {
            libraries.add(new File(place));
        }
        files.setLocation(StandardLocation.CLASS_PATH, libraries);
        files.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    public static void main(String[] args) throws IOException {
        Compiler compiler = new Compiler(Path.of(args[1]), args[2]);
        Timer timer = new Timer(true);
        for (String folder : List.of(args).subList(3, args.length)) {
            TimerTask limit = new TimerTask() {
                @Override
                public void run() {
                    Runtime.getRuntime().halt(1);
                }
            };
            timer.schedule(limit, 1000 * Long.parseLong(args[0]));
            String report = compiler.compile(Path.of(folder));
            limit.cancel();
            Files.write(Path.of(folder, "report.txt"), report.getBytes("UTF-8"));
        }
    }

    private String compile(Path folder) throws IOException {
        String mainClass = Files.readString(folder.resolve("main.txt"));
        Submission submission = new Submission(folder, mainClass, files);
        List<String> versions = !mainClass.equals("BoggleSolver") ? List.of("championship")
                : submission.looksLikePrincetons() ? List.of("princeton", "carleton")
                : List.of("carleton", "princeton");
        String facts = "class " + submission.main.className + "\n";
        List<String> errors = null;
        int number = 0;
        for (String version : versions) {
            for (List<Source> helpers : submission.choicesOfHelpers()) {
                List<Source> sources = new ArrayList<>(helpers);
                Path board = boards.resolve(version);
                if (Files.exists(board)) {
                    sources.add(submission.board(Files.readString(board)));
                }
                Path classes = Files.createDirectory(folder.resolve("attempt-" + number++));
                files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(classes.toFile()));
                Attempt attempt = new Attempt(files, submission.main, sources);
                if (attempt.errors.isEmpty()) {
                    Files.move(classes, folder.resolve("classes"));
                    return facts + "version " + version + "\n" + factsOf(attempt.graph) + "\n"
                            + String.join("\n", attempt.warnings);
                }
                // Errors that come of leaving out helpers, or of the other version, would mislead.
                if (errors == null || !helpers.isEmpty() && version.equals(versions.get(0))
                        && attempt.errors.size() < errors.size()) {
                    errors = attempt.errors;
                }
            }
        }
        String said = String.join("\n", errors);
        return facts + (LACKS_PACKAGE.matcher(said).find() ? "lacks-algs4\n" : "")
                + (LACKS_OLD_CLASS.matcher(said).find() ? "lacks-old-algs4\n" : "") + "\n" + said;
    }

    private static String factsOf(CallGraph graph) {
        return (graph.hasRecursion() ? "recursive\n" : "")
                + (graph.mainFileHas("scoreOf") ? "score-of\n" : "");
    }
}
