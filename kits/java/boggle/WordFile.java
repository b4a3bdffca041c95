package boggle;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Lists of words, for the pack's game and tests. */
public final class WordFile {
    private WordFile() { }

    /** The file's words of three letters or more, in upper case. */
    public static List<String> read(String filename) throws IOException {
        String text = new String(Files.readAllBytes(Paths.get(filename)), StandardCharsets.UTF_8);
        return Arrays.stream(text.toUpperCase(Locale.ROOT).split("[\\s,\\uFEFF]+"))
                .filter(word -> word.length() >= 3).collect(Collectors.toList());
    }

    /** The first few, for a message. */
    public static String some(Collection<String> words) {
        int most = 12;
        return words.stream().limit(most).collect(Collectors.joining(" "))
                + (words.size() > most ? " and " + (words.size() - most) + " more" : "");
    }
}
