"""Speech recognition with Whisper, and additive noise."""

import numpy as np
import torch
from tqdm import tqdm

from mctit.labels.clips import SAMPLE_RATE
from mctit.labels.subtitles import Segment
from mctit.model.devices import get_default_device
from mctit.model.pretrained import load_pretrained

WINDOW_SAMPLES = 30 * SAMPLE_RATE  # Whisper's


def add_noise(audio: np.ndarray, snr_decibels: float, noise: np.ndarray | None = None) -> np.ndarray:
    """Mix in `noise`, looped, at the signal-to-noise power ratio `snr_decibels`. The default is seeded white noise."""
    if noise is None:
        noise = np.random.default_rng(0).standard_normal(len(audio), np.float32)
    noise = np.resize(noise, len(audio))
    gain = np.sqrt(np.mean(audio**2) / max(np.mean(noise**2), 1e-20) / 10 ** (snr_decibels / 10))
    return np.asarray(audio + gain * noise, np.float32)


@torch.inference_mode()
def transcribe_audio(audio: np.ndarray, model_name: str) -> list[Segment]:
    """Return the segments that have words in `audio`, which is mono at SAMPLE_RATE."""
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    processor = load_pretrained(WhisperProcessor, model_name, "Whisper")
    model = load_pretrained(WhisperForConditionalGeneration, model_name, "Whisper", dtype=torch.float32)
    model.to(get_default_device()).eval()
    inputs = processor(
        audio,
        sampling_rate=SAMPLE_RATE,
        return_tensors="pt",
        return_attention_mask=True,
        truncation=False,
        padding="longest" if len(audio) > WINDOW_SAMPLES else "max_length",
    )
    duration = len(audio) / SAMPLE_RATE
    progress = tqdm(desc="transcribing", total=round(duration), unit="s", delay=2, leave=False)

    def update_progress(frame_counts: torch.Tensor) -> None:
        done_count, total_count = frame_counts[0].tolist()
        progress.update(round(duration * done_count / total_count) - progress.n)

    with torch.random.fork_rng(), progress:
        torch.manual_seed(0)
        [outputs] = model.generate(
            **inputs.to(model.device),
            return_timestamps=True,
            return_segments=True,
            monitor_progress=update_progress,
            # Whisper's test for a window with no speech, for which it would otherwise hallucinate words.
            no_speech_threshold=0.6,
            logprob_threshold=-1.0,
            # A window whose output repeats itself is decoded again, by sampling.
            compression_ratio_threshold=1.35,
            temperature=(0.0, 0.2, 0.4, 0.6),
        )["segments"]
    segments = [
        Segment(
            float(output["start"]),
            min(float(output["end"]), duration),
            processor.decode(output["tokens"], skip_special_tokens=True).strip(),
        )
        for output in outputs
    ]
    return [segment for segment in segments if any(map(str.isalnum, segment.text)) and segment.start < segment.end]
