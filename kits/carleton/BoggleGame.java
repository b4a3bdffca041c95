import boggle.Grid;
import boggle.LabSolver;
import boggle.WordFile;
import java.awt.BorderLayout;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.io.IOException;
import java.util.Locale;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;
import javax.swing.BorderFactory;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** One round, with your solver as the judge: {@code java BoggleGame [BOARD_FILE]}. */
public final class BoggleGame {
    private static final long SECONDS = 180;

    private final BoggleBoard board;
    private final Set<String> valid = new TreeSet<>();
    private final Set<String> found = new TreeSet<>();
    private final long start;

    private BoggleGame(BoggleBoard board, BoggleSolver solver) {
        this.board = board;
        solver.getAllValidWords(board).forEach(word -> valid.add(word.toUpperCase(Locale.ROOT)));
        start = System.nanoTime();
    }

    public static void main(String[] args) throws IOException {
        String[] words = WordFile.read("words.txt").toArray(new String[0]);
        BoggleSolver solver = new BoggleSolver(LabSolver.spelledFor(BoggleSolver.class, words));
        BoggleBoard board = args.length > 0 ? new BoggleBoard(args[0]) : new BoggleBoard();
        BoggleGame game = new BoggleGame(board, solver);
        if (GraphicsEnvironment.isHeadless()) {
            game.playInTerminal();
        } else {
            SwingUtilities.invokeLater(game::playInWindow);
        }
    }

    private long secondsLeft() {
        return Math.max(SECONDS - (System.nanoTime() - start) / 1_000_000_000, 0);
    }

    private String opening() {
        return "Your solver finds " + valid.size() + " words here. An empty line ends the round.";
    }

    private String enter(String typed) {
        String word = typed.trim().toUpperCase(Locale.ROOT);
        if (!valid.contains(word)) {
            return word + " is not one of the words that your solver found.";
        }
        return word + (found.add(word) ? " +" + Grid.points(word) : ": you have it already.");
    }

    private String result() {
        Set<String> missed = new TreeSet<>(valid);
        missed.removeAll(found);
        return "Points: " + found.stream().mapToInt(Grid::points).sum() + " of "
                + valid.stream().mapToInt(Grid::points).sum()
                + "\nMissed: " + String.join(" ", missed);
    }

    private void playInTerminal() {
        System.out.println(board + "\n" + opening());
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String typed = input.nextLine();
            if (typed.isBlank() || secondsLeft() == 0) {
                break;
            }
            System.out.println(enter(typed) + " (" + secondsLeft() + " s left)");
        }
        System.out.println(result());
    }

    private JPanel dice() {
        JPanel dice = new JPanel(new GridLayout(board.rows(), board.cols(), 6, 6));
        dice.setBorder(BorderFactory.createEmptyBorder(10, 10, 10, 10));
        for (int cell = 0; cell < board.rows() * board.cols(); cell++) {
            String letter = board.getLetter(cell / board.cols(), cell % board.cols());
            JLabel die = new JLabel(letter, JLabel.CENTER);
            die.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 36));
            die.setBorder(BorderFactory.createRaisedBevelBorder());
            dice.add(die);
        }
        return dice;
    }

    private void playInWindow() {
        JLabel clock = new JLabel(" ", JLabel.CENTER);
        clock.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 24));
        JTextArea log = new JTextArea(opening() + "\n", 20, 28);
        log.setEditable(false);
        log.setLineWrap(true);
        log.setWrapStyleWord(true);
        JTextField entry = new JTextField();
        Runnable end = () -> {
            entry.setEnabled(false);
            log.append(result());
        };
        entry.addActionListener(event -> {
            if (entry.getText().isBlank()) {
                end.run();
            } else {
                log.append(enter(entry.getText()) + "\n");
            }
            entry.setText("");
        });
        new Timer(200, event -> {
            if (entry.isEnabled()) {
                clock.setText(String.format("%d:%02d", secondsLeft() / 60, secondsLeft() % 60));
                if (secondsLeft() == 0) {
                    end.run();
                }
            }
        }).start();

        JFrame window = new JFrame("Boggle");
        window.add(clock, BorderLayout.NORTH);
        window.add(dice(), BorderLayout.CENTER);
        window.add(new JScrollPane(log), BorderLayout.EAST);
        window.add(entry, BorderLayout.SOUTH);
        window.setSize(720, 460);
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.setVisible(true);
        entry.requestFocusInWindow();
    }
}
