"""Usage: make_fonts.py FOLDER TEXT...

Cuts the installed fonts down to the characters in the TEXT files, and lists them in FOLDER/fonts.json. The page takes
each character from the first font in that list that has it, unless the language prefers another,
and fetches a font only when it is needed.
"""

import json
import subprocess
import sys
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

LATIN_1 = set(range(0x20, 0x7F)) | set(range(0xA0, 0x100))
FIRST_OF_OTHER_SCRIPTS = 0x370
JAPANESE_IN_JAPANESE = set(map(ord, "日本語"))


def installed(family: str, weight: int = 80) -> TTFont:
    pattern = f"{family}:weight={weight}:slant=0:variable=false"
    answer = subprocess.check_output(["fc-match", "--format=%{family}\\n%{file}\\n%{index}", pattern], text=True)
    found, file, index = answer.split("\n")
    if family not in found.split(","):
        sys.exit(f"The font {family} is not installed.")
    return TTFont(file, fontNumber=int(index), recalcTimestamp=False, recalcBBoxes=False)


def ranges_of(characters: set[int]) -> list[int]:
    """Firsts and lasts in turn."""
    firsts = sorted(each for each in characters if each - 1 not in characters)
    lasts = sorted(each for each in characters if each + 1 not in characters)
    return [end for pair in zip(firsts, lasts) for end in pair]


def is_of_another_script(character: int) -> bool:
    return character >= FIRST_OF_OTHER_SCRIPTS and unicodedata.category(chr(character)).startswith("L")


def characters_in(texts: list[Path]) -> set[int]:
    return {ord(each) for text in texts for each in text.read_text(encoding="utf-8") if each >= " "}


def east_asian_fonts(texts: list[Path]) -> list[tuple[str, str, set[int]]]:
    """The family, the file and the characters of each. The first has the names of all languages."""
    japanese = [text for text in texts if text.name == "ja.po"]
    others = [text for text in texts if text not in japanese]
    return [
        ("WenQuanYi Micro Hei", "chinese.ttf", characters_in(others) | JAPANESE_IN_JAPANESE),
        ("MotoyaLCedar", "japanese.ttf", characters_in(japanese)),
    ]


def cut_down(font: TTFont, characters: set[int]) -> None:
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True, notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "MATH", "FFTM"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)


def write(font: TTFont, file: Path, characters: set[int] | None, weight: str, at_start: bool) -> dict[str, object]:
    """With all that the font has, if `characters` is None."""
    family = font["name"].getDebugName(1)
    if characters is not None:
        cut_down(font, characters)
    font.save(file)
    ranges = ranges_of(set(font.getBestCmap()))
    return {"file": file.name, "family": family, "weight": weight, "atStart": at_start, "ranges": ranges}


def main(folder: Path, texts: list[Path]) -> None:
    used = LATIN_1 | characters_in(texts)
    signs = {each for each in used if not is_of_another_script(each)}
    # The build runs this again for each change to a source file, and few of those bring a new character.
    recipe = json.dumps(sorted(used)) + Path(__file__).read_text(encoding="utf-8")
    recipe_file, index = folder / "recipe.txt", folder / "fonts.json"
    if index.exists() and recipe_file.exists() and recipe_file.read_text(encoding="utf-8") == recipe:
        index.touch()
        return

    folder.mkdir(exist_ok=True)
    weights = {"regular": 80, "bold": 180}
    in_inter = set(installed("Inter").getBestCmap())
    in_dejavu = set(installed("DejaVu Sans").getBestCmap())
    alphabets = {each for each in in_inter - signs if each < 0x530 or each in used}
    fonts = [
        *(write(installed("Inter", w), folder / f"text-{name}.otf", signs, name, True) for name, w in weights.items()),
        write(installed("DejaVu Sans"), folder / "signs.ttf", signs - in_inter, "any", True),
        *(write(installed("Inter", w), folder / f"alphabets-{name}.otf", alphabets, name, False) for name, w in weights.items()),
        *(
            write(installed(family), folder / name, characters - in_inter - (signs & in_dejavu), "any", False)
            for family, name, characters in east_asian_fonts(texts)
        ),
        # For what players type, and the names in their replays.
        write(installed("DejaVu Sans"), folder / "all-signs.ttf", None, "any", False),
        write(installed("WenQuanYi Micro Hei"), folder / "all-cjk.ttf", None, "any", False),
    ]
    index.write_text(json.dumps(fonts, separators=(",", ":")), encoding="utf-8")
    recipe_file.write_text(recipe, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(each) for each in sys.argv[2:]])
