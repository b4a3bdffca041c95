// Rename this folder and the package to your username.

package boggle.starter;

import boggle.BoggleMaster;
import boggle.BogglePlayer;
import java.util.Collection;

public class MyBogglePlayer implements BogglePlayer {
    @Override
    public void setWords(Collection<String> words) {
        // TODO: keep the words, in a form that is quick to search.
    }

    @Override
    public void play(BoggleMaster master) {
        // TODO: search master.getBoard(), and call master.add with each word that you find.
    }
}
