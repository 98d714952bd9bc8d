"""Two systems that read the recognizer's hidden states: E2E-TIT against the cascade, and the codebook model's repairs.

The `hidden` recipe trains both from the shipped stage 1, which is also the cascade's translator. The experiment
resumes if it is stopped, in a directory that is named by the hash of that model.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import mctit
from analysis.common import create_data_parser, save_results
from analysis.experiments.degradations import is_misread
from analysis.experiments.ocr_cache import OcrCache
from analysis.experiments.tables.line_sets import read_line_sets
from analysis.experiments.tables.scoring import translate_without_text
from analysis.experiments.tables.systems import END_TO_END
from mctit.evaluation.metrics import run_paired_bootstrap
from mctit.model.checkpoint import BACKBONE_NAME, Checkpoint
from mctit.model.visual_features import VisualInput
from mctit.training.recipe import load_recipe
from mctit.training.run import Run
from mctit.translator import Translator

CODEBOOK = "codebook-hidden"


def score_examples(translator: Translator, examples: Sequence[Any]) -> dict[str, Any]:
    """Each comparison is tested against its first system."""
    pairs, inputs = map(list, zip(*examples, strict=True))
    texts, references = [pair.ocr for pair in pairs], [pair.en for pair in pairs]

    def translate(name: str, texts: Sequence[str], inputs: Sequence[VisualInput] | None = None) -> list[str]:
        return [line.translations[name] for line in translator.with_system(name).translate_lines(texts, inputs)]

    end_to_end = {
        "cascade": translate(BACKBONE_NAME, texts),
        END_TO_END: translate_without_text(translator, END_TO_END, inputs),
    }
    misread = [index for index, pair in enumerate(pairs) if is_misread(pair)]
    misread_texts, misread_inputs = [texts[index] for index in misread], [inputs[index] for index in misread]
    repairs = {
        "no image": translate(CODEBOOK, misread_texts),
        "with the image": translate(CODEBOOK, misread_texts, misread_inputs),
        "text-only on the corrected text": translate(BACKBONE_NAME, [item.correction.text for item in misread_inputs]),
    }
    return {
        "lines": len(pairs),
        "misread": len(misread),
        "end to end": run_paired_bootstrap(end_to_end, references, ("bleu", "chrf")).scores,
        "repairs": run_paired_bootstrap(repairs, [references[index] for index in misread], ("bleu", "chrf")).scores,
    }


def main() -> None:
    parser = create_data_parser(__doc__)
    parser.add_argument("--out", type=Path, default=Path("runs/hidden"), help="where the systems are trained")
    arguments, shipped = parser.parse_args(), Checkpoint.find()
    output_directory = arguments.out / shipped.compute_model_hash(BACKBONE_NAME)[:12]
    Run(load_recipe("hidden"), arguments.data, output_directory, shipped).train()
    translator = mctit.load(output_directory, [BACKBONE_NAME, END_TO_END, CODEBOOK])
    line_sets = read_line_sets(OcrCache(translator, output_directory / "ocr"), arguments.data)
    save_results(__file__, {name: score_examples(translator, examples) for name, examples in line_sets.items()})


if __name__ == "__main__":
    main()
