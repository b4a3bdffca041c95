import static org.junit.Assert.assertEquals;

import boggle.BoggleMaster;
import boggle.BogglePlayer;
import boggle.Grid;
import boggle.WordFile;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import org.junit.BeforeClass;

public class PlayerTest extends SampleBoards {
    private static BogglePlayer player;

    @BeforeClass
    public static void makePlayer() throws Exception {
        boolean hasOwn = new File("boggle").listFiles(File::isDirectory).length > 1;
        String[] folders = new File("boggle").list((boggle, name) ->
                new File(boggle, name + "/MyBogglePlayer.java").exists()
                        && !(hasOwn && name.equals("starter")));
        assertEquals("boggle/ must have one folder with a MyBogglePlayer, but has "
                + Arrays.toString(folders) + ":", 1, folders.length);
        player = (BogglePlayer) Class.forName("boggle." + folders[0] + ".MyBogglePlayer")
                .getConstructor().newInstance();
        player.setWords(WordFile.read("boggle/words.txt"));
    }

    @Override
    Collection<String> wordsOn(char[][] board) {
        Collection<String> added = new ArrayList<>();
        player.play(new BoggleMaster() {
            @Override
            public char[][] getBoard() {
                return Grid.copyOf(board);
            }

            @Override
            public void add(String word) {
                added.add(word);
            }
        });
        return added;
    }
}
