"""Many clients at once on loopback: does each get its own answer, and does the app's memory stay flat? Linux only."""

import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pylopdf_fonts_zh_cn
from gradio_client import Client, handle_file
from PIL import Image, ImageDraw, ImageFont
from tqdm import tqdm

from analysis.benchmarks.server import read_megabytes, run_server
from analysis.common import save_results

CLIENT_COUNT, REQUEST_COUNT = 16, 500


def send_request(client: Client, directory: Path, index: int) -> str:
    """Translate a sign whose room number is unique to the request `index`, and return the outcome."""
    room_number, path = str(1000 + index), directory / f"{index}.png"
    image, font = Image.new("RGB", (420, 140), "white"), ImageFont.truetype(pylopdf_fonts_zh_cn.sans_path(), 56)
    ImageDraw.Draw(image).text((20, 30), f"会议室{room_number}", "black", font)
    image.save(path)
    try:
        record = client.predict(handle_file(path), api_name="/translate")
    except Exception as error:
        return "busy" if "queue is full" in str(error).lower() else f"failed: {error!r}"
    has_number = any(room_number in line["translations"]["codebook"] for line in record["lines"])
    return "own answer" if has_number and record["image"] == path.name else "wrong answer"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as directory,
        run_server() as (url, process_id),
        ThreadPoolExecutor(CLIENT_COUNT) as pool,
    ):
        clients = [Client(url, verbose=False, analytics_enabled=False) for _ in range(CLIENT_COUNT)]
        outcome_counts, memory, start_time = Counter[str](), {}, time.perf_counter()
        outcomes = pool.map(
            lambda index: send_request(clients[index % CLIENT_COUNT], Path(directory), index), range(REQUEST_COUNT)
        )
        for done_count, outcome in enumerate(tqdm(outcomes, total=REQUEST_COUNT, unit="request"), 1):
            outcome_counts[outcome] += 1
            if done_count % 100 == 0:
                memory[done_count] = read_megabytes(process_id)
        seconds = time.perf_counter() - start_time
    save_results(__file__, {"outcomes": outcome_counts, "seconds": seconds, "MB after so many requests": memory})


if __name__ == "__main__":
    main()
