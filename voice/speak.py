"""Speaks lines with the voice in a folder: Supertonic, or one of Piper's.

Reads {"folder", "language", "lines": [{"text", "wav"}]} from standard input, and writes each WAV file.
"""

import json
import sys
import wave
from collections.abc import Callable
from pathlib import Path

Speak = Callable[[str, str], None]


def piper(settings: Path) -> Speak:
    from piper import PiperVoice

    voice = PiperVoice.load(settings.with_suffix(""))

    def speak(text: str, wav: str) -> None:
        with wave.open(wav, "wb") as file:
            voice.synthesize_wav(text, file)

    return speak


def supertonic(folder: Path, language: str) -> Speak:
    from supertonic import TTS

    model = TTS(model_dir=folder, auto_download=False)
    style = model.get_voice_style("F1")

    def speak(text: str, wav: str) -> None:
        samples, _ = model.synthesize(text, voice_style=style, lang=language, speed=1.0)
        model.save_audio(samples, wav)

    return speak


def main() -> None:
    asked = json.load(sys.stdin.buffer)
    folder = Path(asked["folder"])
    if (folder / "voice_styles").is_dir():
        speak = supertonic(folder, asked["language"])
    elif settings := next(folder.glob("*.onnx.json"), None):
        speak = piper(settings)
    else:
        sys.exit(f"{folder} holds neither Supertonic (voice_styles/) nor a Piper voice (NAME.onnx.json).")
    for line in asked["lines"]:
        speak(line["text"], line["wav"])


if __name__ == "__main__":
    main()
