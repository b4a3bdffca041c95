"""Word lists."""

from collections.abc import Callable, Iterable, Iterator

from . import _engine
from ._board import Notation
from ._checks import Path, each_utf8, path_of, utf8


class Dictionary:
    """An immutable set of words.

    Words that go in are folded, so "côté" and "COTE" are one word. Those that come out are in
    capitals. The constructor takes exactly these words, and one that is not all letters is an
    error; `load` and `from_bytes` skip what is no word, with a warning.
    """

    def __init__(self, words: Iterable[str], language: str = "en", *, keep_accents: bool = False):
        notation = Notation(language, keep_accents)._native()
        self._native = _engine.Dictionary.of(each_utf8(words), notation)

    @classmethod
    def _of(cls, native: _engine.Dictionary) -> "Dictionary":
        dictionary = cls.__new__(cls)
        dictionary._native = native
        return dictionary

    @classmethod
    def builtin(cls) -> "Dictionary":
        """English, from SCOWL. If you ship it, show its `notices`."""
        return cls._of(_engine.Dictionary.builtin())

    @classmethod
    def modern(cls) -> "Dictionary":
        """The same words, with rarities by how often people write them today."""
        return cls._of(_engine.Dictionary.modern())

    @classmethod
    def load(cls, path: Path, language: str | None = None, *, keep_accents: bool = False,
             keep_capitalized: bool = False, encoding: str = "") -> "Dictionary":
        """Reads a word list or a compiled dictionary. `keep_capitalized` keeps names, and
        `encoding`, such as "cp1251", is that of a file that is not Unicode."""
        options = _engine.WordListOptions(language, keep_accents, keep_capitalized, encoding)
        return cls._of(_engine.Dictionary.load(path_of(path), options))

    @classmethod
    def from_bytes(cls, data: bytes, language: str | None = None, *, keep_accents: bool = False,
                   keep_capitalized: bool = False) -> "Dictionary":
        """Takes the contents of a compiled dictionary, or of a word list in UTF-8."""
        options = _engine.WordListOptions(language, keep_accents, keep_capitalized, "")
        return cls._of(_engine.Dictionary.from_bytes(bytes(memoryview(data)), options))

    @classmethod
    def installed(cls, language: str, *, keep_accents: bool = False,
                  keep_capitalized: bool = False) -> "Dictionary":
        """Loads the list that the system's package for the language installs."""
        options = _engine.WordListOptions(language, keep_accents, keep_capitalized, "")
        return cls._of(_engine.Dictionary.installed(options))

    def save(self, path: Path) -> None:
        """Writes the compiled form, which loads at once."""
        self._native.save(path_of(path))

    def subset(self, keep: Callable[[str, int], object]) -> "Dictionary":
        """The words for which `keep(word, rarity)` is true."""
        return self._of(self._native.subset(lambda word, rarity: bool(keep(word, rarity))))

    def common_words(self) -> "Dictionary":
        """The words that most people know."""
        return self._of(self._native.common_words())

    def has_prefix(self, prefix: str) -> bool:
        """Whether some word starts with `prefix`, or is it."""
        return self._native.has_prefix(utf8(prefix))

    def rarity(self, word: str) -> int | None:
        """From 10 for the most common, through 35 for everyday words, to 80. None for no word."""
        return self._native.rarity(utf8(word))

    def spellings(self, word: str) -> list[str]:
        """The list's spellings of a word, if folding changed any of them by more than case."""
        return self._native.spellings(utf8(word))

    @property
    def notation(self) -> Notation:
        """How to read boards so that their tiles match these words."""
        return Notation(self._native.language(), self._native.keeps_accents())

    @property
    def notices(self) -> str:
        """The copyright notices that must go with the words."""
        return self._native.notices()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._native.contains(utf8(word))

    def __iter__(self) -> Iterator[str]:
        return iter(self._native.words())

    def __len__(self) -> int:
        return self._native.size()

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words, {self.notation.language}>"
