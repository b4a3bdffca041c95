package boggle;

/** The sixteen dice. A seed gives the board that {@code boggle roll --seed} does. */
public final class RetailDice {
    private static final String[] DICE = {
        "AAEEGN", "ABBJOO", "ACHOPS", "AFFKPS", "AOOTTW", "CIMOTU", "DEILRX", "DELRVY",
        "DISTTY", "EEGHNW", "EEINSU", "EHRTVW", "EIOSST", "ELRTTY", "HIMNQU", "HLNNRZ",
    };

    private long state;

    /** The numbers are SplitMix64's. */
    private RetailDice(long seed) {
        state = seed;
        state = next();
        state = next();
    }

    /** A board by rows, with 'Q' for the Qu die. Past sixteen cells, dice are used again. */
    public static char[][] shake(int rows, int cols, long seed) {
        RetailDice random = new RetailDice(seed);
        char[] cells = new char[rows * cols];
        for (int die = 0; die < cells.length; die++) {
            cells[die] = DICE[die % DICE.length].charAt(random.below(6));
        }
        for (int last = cells.length - 1; last > 0; last--) {
            int other = random.below(last + 1);
            char face = cells[last];
            cells[last] = cells[other];
            cells[other] = face;
        }
        char[][] board = new char[rows][cols];
        for (int row = 0; row < rows; row++) {
            System.arraycopy(cells, row * cols, board[row], 0, cols);
        }
        return board;
    }

    private long next() {
        state += 0x9e3779b97f4a7c15L;
        long bits = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    private int below(int bound) {
        long draw = next();
        while (Long.compareUnsigned(draw, Long.remainderUnsigned(-bound, bound)) < 0) {
            draw = next();
        }
        return (int) Long.remainderUnsigned(draw, bound);
    }
}
