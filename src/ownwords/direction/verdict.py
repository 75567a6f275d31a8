"""From the evidence about one pair to a source and its reasons, or to "cannot tell"."""

from dataclasses import dataclass

from ownwords.direction.evidence import ORDINARY, Evidence, fitted, weigh
from ownwords.direction.fit import Classmates, distinct, grams
from ownwords.direction.sides import Side

SUREST = 0.95  # no evidence in the texts rules out a source that nobody handed in

# Where one text is all passage, only the other has a style to go by. A seam is in the units of a gap.
SEAMLESS, SEAM = 1.5, 6.0
AT_HOME = 2.5  # a standing
LEAST_AROUND = 800  # characters; an added conclusion sums up a copied essay, and would fit it well


@dataclass(frozen=True, slots=True)
class Verdict:
    source: Side | None
    reasons: list[str]
    a_is_source: float = 0.5


def judge(a: Side, b: Side, classmates: Classmates, *, word_for_word: bool, holders: int = 2) -> Verdict:
    """`holders` is how many documents are known to hold the passages."""
    if not a.shared or not b.shared:
        return Verdict(None, ["No passage that counts is shared."])
    # What is left of an essay rewritten whole is more of the rewrite, which the aligner missed.
    rewritten_whole = not word_for_word and all(len(side.own) < len(side.shared) for side in (a, b))
    if a.has_own_text and b.has_own_text and not rewritten_whole:
        verdict = _by_fit(a, weigh(a, b, classmates), holders)
    elif word_for_word and (a.has_own_text or b.has_own_text):
        verdict = _by_containment(*((a, b) if a.has_own_text else (b, a)), classmates)
    else:
        verdict = Verdict(None, ["Too little lies outside the shared text to show whose writing it is."])
    return _with_disguise(a, b, verdict) if bool(a.disguise) != bool(b.disguise) else verdict


def _by_fit(a: Side, evidence: Evidence, holders: int) -> Verdict:
    if evidence.other_gap >= 0:
        # As when a whole essay was rewritten and only part of it matched. Either may be the more distinctive writer.
        return Verdict(None, ["Each version reads like the text around it."])
    if evidence.gap <= 0:
        return Verdict(None, ["Neither version reads like the text around it, so both may have it from elsewhere."])
    source, other = evidence.favoured, evidence.other
    scales = fitted(evidence.with_class)
    chance = scales.chance(evidence.values)
    # The more who hold a passage, the likelier that it fits one of them by luck.
    chance = 2 * chance / (2 * chance + holders * (1 - chance))
    if chance <= scales.bar:
        doubt = "The shared wording fits neither text clearly better than the other"
        if evidence.with_class and evidence.standing < ORDINARY:
            doubt = "The shared wording fits these texts no better than a classmate's"
        return Verdict(None, [f"{doubt}, so both may have it from elsewhere."])
    fit = f"The shared wording fits the rest of {source.name}'s text better than the rest of {other.name}'s"
    reasons = [fit + (", and better than most classmates' texts." if evidence.standing > ORDINARY else ".")]
    reasons += [
        f'Both versions have "{spelling}", as {source.name} writes elsewhere; {other.name} writes "{instead}".'
        for spelling, instead in evidence.mistakes[:3]
    ]
    lean = (chance - scales.bar) / (1 - scales.bar) * (SUREST - 0.5)
    return Verdict(source, reasons, 0.5 + (lean if source is a else -lean))


def _by_containment(whole: Side, part: Side, classmates: Classmates) -> Verdict:
    """Either an excerpt was handed in, or a whole essay was taken and added to."""
    contains = f"Nearly all of {part.name}'s text is inside {whole.name}'s"
    if classmates.enough and len(whole.own) >= LEAST_AROUND and len(part.shared) >= LEAST_AROUND // 2:
        [standing] = classmates.standings(distinct(grams(part.shared)), grams(whole.own))
        seam = classmates.seam(part.shared, whole.own)
        if standing >= AT_HOME and seam < SEAMLESS:
            return Verdict(whole, [f"{contains}, and it reads like the rest of {whole.name}'s."])
        if standing < AT_HOME and seam > SEAM:
            return Verdict(part, [f"{contains}, and it does not read like the rest of {whole.name}'s."])
    return Verdict(None, [f"{contains}. That could be an excerpt, or a whole text that was added to."])


def _with_disguise(a: Side, b: Side, verdict: Verdict) -> Verdict:
    copy, source = (a, b) if a.disguise else (b, a)
    disguised = f"Only {copy.name}'s version is disguised ({copy.disguise})"
    if verdict.source is copy:
        return Verdict(None, [f"{disguised}, yet the wording fits the rest of that text better."])
    reasons = [f"{disguised}.", *(verdict.reasons if verdict.source else [])]
    return Verdict(source, reasons, SUREST if source is a else 1 - SUREST)
