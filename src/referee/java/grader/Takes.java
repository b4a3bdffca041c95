package grader;

import boggle.BoggleMaster;
import boggle.BogglePlayer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The three algorithms of the championship's text, written as a student might. */
public final class Takes {
    private Takes() { }

    /** Follows every path. */
    public static final class One extends Search<String> {
        private final Set<String> words = new HashSet<>();

        @Override
        public void setWords(Collection<String> list) {
            words.addAll(list);
        }

        @Override
        String step(String before, String tile) {
            return before == null ? tile : before + tile;
        }

        @Override
        String wordAt(String letters) {
            return words.contains(letters) ? letters : null;
        }
    }

    /** Leaves a path that starts no word, which it asks the trie from the root each time. */
    public static final class Two extends Search<String> {
        private final Node root = new Node();

        @Override
        public void setWords(Collection<String> list) {
            list.forEach(root::add);
        }

        @Override
        String step(String before, String tile) {
            String letters = before == null ? tile : before + tile;
            return root.follow(letters) == null ? null : letters;
        }

        @Override
        String wordAt(String letters) {
            return root.follow(letters).word;
        }
    }

    /** Carries its place in the trie along. */
    public static final class Three extends Search<Node> {
        private final Node root = new Node();

        @Override
        public void setWords(Collection<String> list) {
            list.forEach(root::add);
        }

        @Override
        Node step(Node before, String tile) {
            return (before == null ? root : before).follow(tile);
        }

        @Override
        String wordAt(Node node) {
            return node.word;
        }
    }

    static final class Node {
        private final Map<Character, Node> children = new HashMap<>(2);
        private String word;

        void add(String letters) {
            Node node = this;
            for (char letter : letters.toCharArray()) {
                node = node.children.computeIfAbsent(letter, key -> new Node());
            }
            node.word = letters;
        }

        Node follow(String letters) {
            Node node = this;
            for (int i = 0; node != null && i < letters.length(); i++) {
                node = node.children.get(letters.charAt(i));
            }
            return node;
        }
    }

    /** What a path has spelled is a {@code P}; null before its first die, or at a dead end. */
    abstract static class Search<P> implements BogglePlayer {
        private BoggleMaster master;
        /** Null for a die that is in the path. */
        private String[][] tiles;

        abstract P step(P before, String tile);

        abstract String wordAt(P spelled);

        @Override
        public void play(BoggleMaster round) {
            master = round;
            char[][] board = master.getBoard();
            tiles = new String[board.length][board[0].length];
            for (int row = 0; row < board.length; row++) {
                for (int col = 0; col < board[0].length; col++) {
                    tiles[row][col] = board[row][col] == 'Q' ? "QU" : "" + board[row][col];
                }
            }
            searchWithin(0, 0, Math.max(board.length, board[0].length), null);
        }

        private void searchWithin(int row, int col, int reach, P before) {
            int lastRow = Math.min(row + reach, tiles.length - 1);
            int lastCol = Math.min(col + reach, tiles[0].length - 1);
            for (int r = Math.max(row - reach, 0); r <= lastRow; r++) {
                for (int c = Math.max(col - reach, 0); c <= lastCol; c++) {
                    String tile = tiles[r][c];
                    P spelled = tile == null ? null : step(before, tile);
                    if (spelled == null) {
                        continue;
                    }
                    String word = wordAt(spelled);
                    if (word != null) {
                        master.add(word);
                    }
                    tiles[r][c] = null;
                    searchWithin(r, c, 1, spelled);
                    tiles[r][c] = tile;
                }
            }
        }
    }
}
