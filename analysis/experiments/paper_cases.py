"""The paper's two case studies, both test lines, on the renderings where our OCR makes the paper's error."""

import random
from collections import Counter
from typing import Any

from tqdm import tqdm

import mctit
from analysis.common import save_results
from mctit.data.synthetic import render_and_recognize

CASES = {"富锦消防": "富锦消阳", "晨宸乐宝宠物用品商店": "晨宸乐宝宠物用品高店"}  # the OCR text, by ground truth
RENDERING_COUNT = 2000


def main() -> None:
    translator, rng = mctit.load(), random.Random(0)
    results: dict[str, Any] = {}
    for ground_truth, ocr_text in CASES.items():
        signs = (render_and_recognize(ground_truth, rng, translator.engine) for _ in tqdm(range(RENDERING_COUNT)))
        inputs = [
            translator.create_visual_input(crop, crop, recognition.candidates)
            for crop, recognition in filter(None, signs)
            if recognition.text == ocr_text
        ]
        lines = translator.translate_lines([ocr_text] * len(inputs), inputs)
        results[ocr_text] = {
            "renderings with this error": len(inputs),
            "with the image": {name: Counter(line.translations[name] for line in lines) for name in translator.systems},
            "no image": translator.translate_text(ocr_text)[0].translations,
            "true text as source": translator.translate_text(ground_truth)[0].translations,
        }
    save_results(__file__, results)


if __name__ == "__main__":
    main()
