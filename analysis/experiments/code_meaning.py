"""On the street photos: whether the codes have images in the synthetic gallery, and whether attention shows cause."""

from statistics import fmean

from tqdm import tqdm

from analysis.common import finish_experiment, start_experiment
from mctit.evaluation.datasets import read_labels
from mctit.explain.indexing import DRAWN
from mctit.explain.inspector import Inspector
from mctit.text.normalization import normalize_source

MIN_EFFECT = 0.1  # nats; below it, no code matters for a word


def main() -> None:
    arguments, translator = start_experiment(__doc__)
    inspector = Inspector(translator, DRAWN)
    explanations = [
        inspector.explain(line, sentence_index=index)
        for path in tqdm(read_labels(arguments.data / "photos/street"), unit="photo")
        for line in translator.translate(path).lines
        for index in dict.fromkeys(word.sentence_index for word in inspector.list_words(line))
    ]
    pages = [inspector.browser.open(code) for code in {code for item in explanations for code in item.trace.codes}]
    largest_effects, agreements, is_in_line = [], [], []
    for explanation in explanations:
        code_columns = slice(len(explanation.trace.source), -1)
        effects = explanation.get_word_matrix("effect")[:, code_columns]
        is_top_attended = effects.argmax(1) == explanation.get_word_matrix("attention")[:, code_columns].argmax(1)
        largest_effects += effects.max(1).tolist()
        agreements += is_top_attended[effects.max(1) >= MIN_EFFECT].tolist()
        top_code = explanation.trace.codes[effects.sum(0).argmax()]
        text = normalize_source(explanation.line.corrected_text).lower()
        is_in_line.append(any(token in text for token, _ in inspector.atlas.entries[top_code].tokens[:1]))
    gallery = inspector.browser.indexes[0].gallery
    results = {
        "sentences": len(explanations),
        "codes used": len(pages),
        "with five images": fmean(len(page.images) >= 5 for page in pages),
        "with five different phrases": fmean(len({match.sample.text for match in page.images}) >= 5 for page in pages),
        "with five tokens and words": fmean(len(page.list_key_tokens(5)) == 5 for page in pages),
        "top code's character is in the line": fmean(is_in_line),
        "attention on codes": fmean(explanation.code_attention_fraction for explanation in explanations),
        "words": len(largest_effects),
        f"words on which a code has an effect of {MIN_EFFECT} nats": len(agreements) / len(largest_effects),
        "of those, the most attended code has the largest effect": fmean(agreements),
        "gallery": {"signs": len(gallery.samples), "vectors": len(gallery.encoding.codes)},
        "usage": inspector.browser.get_usage_statistics(),
    }
    finish_experiment(__file__, arguments, results)


if __name__ == "__main__":
    main()
