"""From the evidence about one pair to a source and its reasons, or to "cannot tell"."""

from dataclasses import dataclass

from ownwords.arrays import distinct
from ownwords.direction.evidence import ORDINARY, Classmates, Evidence, fitted, weigh
from ownwords.direction.fit import Background, grams
from ownwords.direction.sides import Side

SUREST = 0.95  # no evidence in the texts rules out a source that nobody handed in
WIDESPREAD = 0.2  # a share of a passage in classmates' essays, as with a reading that they all quote
_SEVERAL = 1.5  # times the odds are asked where more than two hold a passage

# Where one text is all passage, only the other has a style to go by. A seam is in the units of a gap.
NEARLY_ALL = 0.8
SEAMLESS, SEAM = 1.0, 6.0
AT_HOME = 4.0  # a standing
LEAST_AROUND = 800  # characters; an added conclusion sums up a copied essay, and would fit it well


@dataclass(frozen=True, slots=True)
class Verdict:
    source: Side | None
    reasons: list[str]
    a_is_source: float = 0.5
    fits_neither: bool = False  # the texts speak against both, which is more than saying nothing


def judge(a: Side, b: Side, classmates: Classmates, *, word_for_word: bool, holders: int = 2) -> Verdict:
    """`holders` is how many documents are known to hold the passages."""
    if not a.shared or not b.shared:
        return Verdict(None, ["They share no prose that could show whose writing it is."])
    part, whole = sorted((a, b), key=lambda side: side.has_own_text)
    # What is left of an essay rewritten whole is more of the rewrite, which the aligner missed.
    rewritten_whole = not word_for_word and all(len(side.own) < len(side.shared) for side in (a, b))
    if a.has_own_text and b.has_own_text and not rewritten_whole:
        verdict = _by_fit(a, weigh(a, b, classmates), holders)
    elif word_for_word and whole.has_own_text and part.share >= NEARLY_ALL:
        verdict = _by_containment(whole, part, classmates.wording)
    else:
        verdict = Verdict(None, ["Too little prose lies outside the shared text to show whose writing it is."])
    return with_disguise(a, b, verdict)


def with_disguise(a: Side, b: Side, verdict: Verdict) -> Verdict:
    """A disguise shows who copied, though not from where."""
    if bool(a.disguise) == bool(b.disguise):
        return verdict
    copy, source = (a, b) if a.disguise else (b, a)
    disguised = f"Only {copy.name}'s version is disguised ({copy.disguise})"
    if verdict.source == copy:
        return Verdict(None, [f"{disguised}, yet the wording fits the rest of that text better."])
    if verdict.fits_neither:
        return Verdict(None, [f"{disguised}.", *verdict.reasons], fits_neither=True)
    reasons = [f"{disguised}.", *(verdict.reasons if verdict.source else [])]
    return Verdict(source, reasons, SUREST if source is a else 1 - SUREST)


def _by_fit(a: Side, evidence: Evidence, holders: int) -> Verdict:
    fit, elsewhere = evidence.wording, "so both may have it from elsewhere."
    if fit.gap <= 0:
        doubt = "Neither version reads more like its own essay than like the other"
        return Verdict(None, [f"{doubt}, {elsewhere}"], fits_neither=True)
    if evidence.other_gap >= 0:
        # As when a whole essay was rewritten and only part of it matched. Either may be the more distinctive writer.
        return Verdict(None, ["Each version reads at least as much like its own essay as like the other."])
    if evidence.share_in_class >= WIDESPREAD:
        return Verdict(None, [f"Pieces of the shared wording turn up elsewhere in the class, {elsewhere}"])
    if evidence.company != "no class" and max(fit.standing, fit.other_standing) < ORDINARY:
        doubt = "The shared wording fits these texts no better than it fits some classmates'"
        return Verdict(None, [f"{doubt}, {elsewhere}"], fits_neither=True)
    scales = fitted(evidence.company)
    chance = scales.chance(evidence.values)
    if holders > 2:
        # It is likelier to fit one of several by luck. Further holders add no doubt, as each is a further test to pass.
        chance = chance / (chance + _SEVERAL * (1 - chance))
    if chance <= scales.threshold:
        return Verdict(None, [f"The shared wording fits neither text well enough to name a source, {elsewhere}"])
    lean = (chance - scales.threshold) / (1 - scales.threshold) * (SUREST - 0.5)
    return Verdict(evidence.favoured, _reasons(evidence), 0.5 + (lean if evidence.favoured == a else -lean))


def _reasons(evidence: Evidence) -> list[str]:
    source, other = evidence.favoured.name, evidence.other.name
    fit = f"The shared wording fits the rest of {source}'s text better than the rest of {other}'s"
    return [
        fit + (", and better than most classmates' texts." if evidence.wording.standing > ORDINARY else "."),
        *(
            f'Both versions have "{spelling}", as {source} writes elsewhere; {other} writes "{instead}".'
            for spelling, instead in evidence.mistakes[:3]
        ),
    ]


def _by_containment(whole: Side, part: Side, background: Background) -> Verdict:
    """Either an excerpt was handed in, or a whole text was taken and added to."""
    contains = f"Nearly all of {part.name}'s text is inside {whole.name}'s"
    if background.enough and len(whole.own) >= LEAST_AROUND and len(part.shared) >= LEAST_AROUND // 2:
        [standing] = background.standings(distinct(grams(part.shared)), grams(whole.own))
        seam = background.seam(part.shared, whole.own)
        if standing >= AT_HOME and seam < SEAMLESS:
            return Verdict(whole, [f"{contains}, and it reads like the rest of {whole.name}'s."])
        if standing < AT_HOME and seam > SEAM:
            unknown = f"{part.name} may have written it, or both may have it from elsewhere."
            return Verdict(None, [f"{contains}, and it does not read like the rest of {whole.name}'s.", unknown])
    return Verdict(None, [f"{contains}. That could be an excerpt, or a whole text that was added to."])
