package boggle;

import java.util.Collection;

/** A contestant. It needs a public constructor that takes no arguments. */
public interface BogglePlayer {
    /** Gives the valid words, in upper case, once and off the clock. */
    void setWords(Collection<String> words);

    /** Plays one board. It is called again for each further board. */
    void play(BoggleMaster master);
}
