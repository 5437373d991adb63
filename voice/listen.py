"""Has Whisper transcribe clips, and counts its errors: by word in English, and by character in Korean.

Reads [{"file", "language", "text"}] from standard input, and prints [{"heard", "errors", "length"}].
"""

import hashlib
import json
import os
import re
import sys
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import jiwer
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from num2words import num2words
from transformers import WhisperTokenizer

MODEL = "openai/whisper-small"
KEPT = Path(__file__).parent / ".cache" / MODEL


# The libraries have no types.
@cache
def model() -> Any:
    converted = KEPT / "int8"
    if not (converted / "tokenizer.json").exists():
        converter = TransformersConverter(MODEL, copy_files=["tokenizer.json"])
        converter.convert(str(converted), quantization="int8", force=True)
    return WhisperModel(str(converted), device="cpu", compute_type="int8", cpu_threads=os.cpu_count())


def transcribe(file: Path, language: str) -> str:
    """Whisper gets one clip and its language, and no hint of the words. Its answer is kept by the clip's bytes."""
    kept = KEPT / f"{language}-{hashlib.sha256(file.read_bytes()).hexdigest()}.txt"
    if not kept.exists():
        # The longest line takes under 60 tokens, and on noise Whisper would go on for 448.
        segments, _ = model().transcribe(
            str(file),
            language=language,
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=80,
        )
        kept.write_text("".join(segment.text for segment in segments).strip(), encoding="utf-8")
    return kept.read_text(encoding="utf-8")


@cache
def tokenizer() -> Any:
    return WhisperTokenizer.from_pretrained(MODEL)


def units(text: str, language: str) -> list[str]:
    if language == "en":
        return str(tokenizer().normalize(text)).split()
    spelt = re.sub(r"\d{1,9}", lambda digits: num2words(int(digits[0]), lang="ko"), text)
    return [letter for letter in unicodedata.normalize("NFC", spelt) if letter.isalnum()]


def main() -> None:
    clips = json.load(sys.stdin.buffer)
    answers = []
    for done, clip in enumerate(clips, 1):
        heard = transcribe(Path(clip["file"]), clip["language"])
        wanted, got = (units(text, clip["language"]) for text in (clip["text"], heard))
        edits = jiwer.process_words(" ".join(wanted), " ".join(got))
        errors = edits.substitutions + edits.deletions + edits.insertions
        answers.append({"heard": heard, "errors": errors, "length": len(wanted)})
        if done % 50 == 0:
            print(f"{done} of {len(clips)} clips", file=sys.stderr)
    print(json.dumps(answers))


if __name__ == "__main__":
    main()
