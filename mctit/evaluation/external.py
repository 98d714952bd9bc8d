"""Any Hugging Face translation model as a further, text-only system."""

from collections.abc import Iterable, Sequence
from itertools import batched
from typing import Any

from mctit.errors import MctitError
from mctit.model.pretrained import load_pretrained

BATCH_SIZE = 16
MAX_SOURCE_TOKENS = 500  # most translation models have 512 positions
OUTPUT_TOKENS_PER_SOURCE_TOKEN, EXTRA_OUTPUT_TOKENS = 2, 16
T5_PROMPT = "translate Chinese to English: {text}"
MADLAD_LANGUAGE_TOKEN = "<2en>"
CHAT_PROMPT = "Translate the following Chinese text into English. Reply with the translation only.\n\n{text}"
# The English token of NLLB, mBART-50 and M2M-100, and the `src_lang` of Chinese in each.
SOURCE_LANGUAGES = {"eng_Latn": "zho_Hans", "en_XX": "zh_CN", "__en__": "zh"}


class HuggingFaceSystem:
    """An encoder-decoder or a chat model that translates Chinese text into English, with its configured beam size.

    Args:
        name: A repository id or a directory. It is also the system's name in reports.
        prompt: The model's input, with `{text}` for the Chinese. The default depends on the model's family.
    """

    def __init__(self, name: str, prompt: str | None = None) -> None:
        import torch
        import transformers

        from mctit.model.devices import get_default_device

        if prompt is not None and "{text}" not in prompt:
            raise MctitError(f"expected a prompt that contains {{text}}, found {prompt!r}")
        self.name, description = name, "a translation model"
        config = load_pretrained(transformers.AutoConfig, name, description)
        self.tokenizer = load_pretrained(transformers.AutoTokenizer, name, description)
        self.is_chat_model = not config.is_encoder_decoder
        if self.is_chat_model and not self.tokenizer.chat_template:
            raise MctitError(f"{name}: expected an encoder-decoder or a chat model, found {config.model_type}")
        loader = transformers.AutoModelForCausalLM if self.is_chat_model else transformers.AutoModelForSeq2SeqLM
        device = get_default_device()
        dtype = torch.float32 if device.type == "cpu" else "auto"
        self.model = load_pretrained(loader, name, description, dtype=dtype).to(device).eval()
        self._generation_options: dict[str, Any] = {"do_sample": False}
        default_prompt = self._configure_languages(config.model_type)
        self.prompt = prompt or default_prompt

    def _configure_languages(self, model_type: str) -> str:
        """Set the tokenizer and the generation options to Chinese and English, and return the default prompt."""
        if self.is_chat_model:
            self.tokenizer.padding_side = "left"
            self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
            return CHAT_PROMPT
        for target_token, source_language in SOURCE_LANGUAGES.items():
            if self._has_token(target_token):
                self.tokenizer.src_lang = source_language
                self._generation_options["forced_bos_token_id"] = self.tokenizer.convert_tokens_to_ids(target_token)
        if self._has_token(MADLAD_LANGUAGE_TOKEN):
            return f"{MADLAD_LANGUAGE_TOKEN} {{text}}"
        return T5_PROMPT if model_type.endswith("t5") else "{text}"

    def _has_token(self, token: str) -> bool:
        """Ask for the id, since `get_vocab` can omit M2M-100's language tokens."""
        return self.tokenizer.convert_tokens_to_ids(token) not in (None, self.tokenizer.unk_token_id)

    def translate(self, texts: Iterable[str], show_progress: bool = False) -> list[str]:
        """Return a translation for each of `texts`. That of a blank text is empty."""
        from tqdm import tqdm

        texts = list(texts)
        distinct_texts = sorted({text for text in texts if text.strip()}, key=lambda text: (-len(text), text))
        batches = list(batched(distinct_texts, BATCH_SIZE, strict=False))
        translations: dict[str, str] = {}
        for batch in tqdm(batches, self.name, unit="batch", delay=2, leave=False, disable=not show_progress):
            translations.update(zip(batch, self._translate_batch(batch), strict=True))
        return [translations.get(text, "") for text in texts]

    def _translate_batch(self, texts: Sequence[str]) -> list[str]:
        source_length = max(map(len, self.tokenizer(list(texts))["input_ids"]))
        if source_length > MAX_SOURCE_TOKENS:
            raise MctitError(f"{self.name}: a line has {source_length} tokens, expected at most {MAX_SOURCE_TOKENS}")
        prompts = [self.prompt.replace("{text}", text) for text in texts]
        if self.is_chat_model:
            conversations = [[{"role": "user", "content": prompt}] for prompt in prompts]
            inputs = self.tokenizer.apply_chat_template(
                conversations, add_generation_prompt=True, padding=True, return_tensors="pt", enable_thinking=False
            )
        else:
            inputs = self.tokenizer(prompts, padding=True, return_tensors="pt")
        source_length = max(source_length, *map(len, texts))  # a run of unknown characters can be a single token
        max_new_tokens = min(OUTPUT_TOKENS_PER_SOURCE_TOKEN * source_length + EXTRA_OUTPUT_TOKENS, MAX_SOURCE_TOKENS)
        output_ids = self.model.generate(
            input_ids=inputs["input_ids"].to(self.model.device),
            attention_mask=inputs["attention_mask"].to(self.model.device),
            max_new_tokens=max_new_tokens,
            **self._generation_options,
        )
        if self.is_chat_model:
            output_ids = output_ids[:, inputs["input_ids"].shape[1] :]
        return [" ".join(text.split()) for text in self.tokenizer.batch_decode(output_ids, skip_special_tokens=True)]
