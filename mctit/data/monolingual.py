"""Chinese lines without a reference, for the teachers to translate: real clauses, and lines composed from others."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence

from mctit.data.corpus import Corpus
from mctit.data.settings import MonolingualSettings, PoolSettings
from mctit.text.normalization import has_chinese, normalize_source
from mctit.text.segmentation import MAX_SEGMENT_CHARACTERS

CLAUSE_END = re.compile(r"[，。；！？：]|[,;!?:](?!\d)")
SPLICE_OVERLAP = 2  # characters that two lines must share to be spliced
WORD_LENGTHS = (4, 3, 2)


class Composer:
    def __init__(self, lines: Sequence[str], word_lists: Sequence[Sequence[str]], rng: random.Random) -> None:
        self.lines, self.rng = lines, rng
        usable_lists = ([word for word in words if len(word) in WORD_LENGTHS] for words in word_lists)
        self.word_lists = list(filter(None, usable_lists))
        self.words = {word for words in self.word_lists for word in words}
        self.suffixes_by_prefix: defaultdict[str, list[str]] = defaultdict(list)
        for line in lines:
            for index in range(len(line)):
                self.suffixes_by_prefix[line[index : index + SPLICE_OVERLAP]].append(line[index:])

    def splice_lines(self) -> str:
        """Join two lines where they overlap: 中国银行 and 银行卡受理 give 中国银行卡受理."""
        line = self.rng.choice(self.lines)
        index = self.rng.randrange(len(line))
        return line[:index] + self.rng.choice(self.suffixes_by_prefix[line[index : index + SPLICE_OVERLAP]])

    def substitute_word(self) -> str:
        """Return a line with one of its words replaced by a random word."""
        line = self.rng.choice(self.lines)
        for index in self.rng.sample(range(len(line)), len(line)):
            for length in WORD_LENGTHS:
                if line[index : index + length] in self.words:
                    return line[:index] + self.rng.choice(self.rng.choice(self.word_lists)) + line[index + length :]
        return line


def compose_monolingual_lines(corpus: Corpus, settings: MonolingualSettings, seed: int) -> list[str]:
    """Return distinct, shuffled lines, of which none is in train or is scored."""
    rng = random.Random(seed)
    lines = [line for pool in settings.pools for line in _compose_from_pool(corpus, pool, rng)]
    for filename in settings.clause_files:
        lines += [clause for line in corpus.load_chinese(filename) for clause in CLAUSE_END.split(line)]
    lines = [
        line
        for line in dict.fromkeys(map(normalize_source, lines))
        if len(line) <= MAX_SEGMENT_CHARACTERS and has_chinese(line) and line not in corpus.excluded_sources
    ]
    rng.shuffle(lines)
    return lines


def _compose_from_pool(corpus: Corpus, pool: PoolSettings, rng: random.Random) -> list[str]:
    lines = [line for filename in pool.files for line in corpus.load_chinese(filename)]
    if not pool.files:  # "#" marks an illegible character
        lines = list(dict.fromkeys(example.zh for example in corpus.train if example.zh and "#" not in example.zh))
    word_lists = [corpus.load_chinese(filename) for filename in pool.word_files]
    if pool.use_generated:
        word_lists.append([pair.zh for pair in corpus.generated])
        lines += word_lists[-1]
    composer = Composer(lines, word_lists, rng)
    spliced = [composer.splice_lines() for _ in range(pool.splice_count)]
    return spliced + [composer.substitute_word() for _ in range(pool.substitution_count)]
