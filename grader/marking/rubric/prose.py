"""Checks on an answer as language: denials that claim nothing, lists of keywords, scrambles."""

import re
from itertools import pairwise

lazy from rapidfuzz.distance import OSA

from grader.marking.rubric.reading import Reading

# "This does not prove cause" and ", not any one student" deny an error and assert nothing.
_DISCLAIMERS = (
    "(?<![WE DATA WILL]) NOT [WORD UNKNOWN]?"
    " [MEAN SAYS PROVE] (?=[THAT WORD X Y CAUSE PER ALL THE A CASES UP]) ~{1,22}",
    "(?:[X Y WORD RELATION] [IS WILL]?)? NOT [A THE IS CERTAIN UNKNOWN CONCLUDE SAYS THAT X]{0,3}"
    " CAUSE ~{0,8}",
    "(?:COMPARATIVE|UP) THAN THE [CONFIDENT INTERVAL WORD]{1,2} FOR THE MEAN (?:BECAUSE ~{1,6})?",
    "NOT [CONCLUDE SAYS] ~{0,6} CAUSE ~{0,8}",
    "NOT [UNKNOWN ENOUGH]? OUTLIER|NOT A? PERFECT",
    "NOT LEADS SINGLE? CHANCE",
    "NOT [A IS]? CERTAIN [FOR PER ALL CASE CASES SINGLE]{0,4}",
    "[COMMA OPEN DASH BUT AND] (NOT [^ STOP COMMA CLOSE N PERCENT REJECT ENOUGH EVIDENCE SENSE"
    " SIGNIFICANT STRONG WEAK LINEAR X RELATION UP DOWN IN]{1,7}) (?=[STOP COMMA CLOSE DASH]|$)",
    "(?:^|STOP) (WORD IS NOT [ABOUT PREP FOR THE A]{1,2} [MEAN SINGLE] ~{0,3})",
)
_PIVOTS = """not cannot cant doesnt dont fail lack little less more lower higher fewer than
null other mean sample slope extra each per drop fall rise weak chance"""
_GLUE = (
    "[BECAUSE THE A OF IN BY TO FOR AT WITH FROM BETWEEN PREP AND IS WILL THAT IF THAN"
    " COMMA OPEN DASH]"
)
_JARGON = (
    "[SLOPE INTERCEPT MEAN HEDGE CONFIDENT INTERVAL SINGLE TRUE VARIATION EXPLAIN MODEL R2 R"
    " EVIDENCE NULL ALTERNATIVE P ALPHA SIGNIFICANT OUTSIDE UP DOWN LINEAR RELATION REJECT]"
)
_LIST_ITEM = (
    "(?:^|(?<=[COMMA STOP])) [^ COMMA STOP OPEN CLOSE STRONG MODERATE WEAK POSITIVE NEGATIVE LINEAR"
    " REJECT SO BUT NULL ALTERNATIVE]{1,2} (?=[COMMA STOP]|$)"
)
# Neighbours that even poor English seldom has, and shuffled words nearly always do.
_DISORDER = "|".join(
    (
        "THE (?=[THE A OF IN BY TO FOR AT WITH FROM BETWEEN AND OR IS WILL THAT IF THAN WE SO BUT"
        " BECAUSE PER STOP COMMA NOT]|$)",
        "A (?=[THE A OF IN BY TO FOR AT WITH FROM BETWEEN AND IS WILL THAT IF WE PER STOP]|$)",
        "(?<!CHANCE) [OF AT WITH FROM BETWEEN]"
        " (?=[OF IN BY TO FOR AT WITH AND IS WILL IF WE STOP COMMA]|$)",
        "[IN BY TO FOR] (?=[OF IN TO FOR AT WITH AND WILL WE])",
        "[IN TO PER AND IF THAN WE WILL BECAUSE] (?=[STOP]|$)",
        "[IN BY FOR] (?=IS)",
        "PER (?=[THE OF IN BY TO FOR AT WITH FROM BETWEEN AND IS WILL THAT IF PER CONFIDENT])",
        "(?<!SAYS) [WE WILL] (?=[THE A OF BY TO FOR AT FROM BETWEEN AND THAT IF])",
        "[AND IF THAT] (?=[OF AND THAN])",
        "IS (?=[WILL AND])|N N N",
        "(?<![THE A] [X Y CASE]) (?<![N PERCENT WE WORD]) IS (?=[COMMA STOP]|$)",
        "[THE A] [MEAN HEDGE STRONG MODERATE WEAK POSITIVE LINEAR]? (?=[THE A IF WE SO BECAUSE])",
        "[BY FOR AT WITH OF] (?=[SO DASH])|(?:^|STOP) [CAUSE CHANGE RELATION EXPLAIN] [A THE N]",
        "A (?=[CASES COMMA] (?![Y X CASE]))|[THE A] (?=[SAYS EXPLAIN REJECT CONCLUDE])",
        "BETWEEN (?!.{0,10} [AND TO DASH COMMA MARGIN]"
        "|THE? [ALL CASES WORD DATA INTERVAL UNKNOWN])",
        "(?:^|[THE A OF IN BY TO FOR AT WITH AND IS STOP]) THAN",
        "[STRONG MODERATE WEAK POSITIVE LINEAR] (?=[THE A OF IS WILL WE BY AT FROM])",
        "[AND OF BETWEEN WITH] [STRONG MODERATE WEAK POSITIVE NEGATIVE LINEAR] (?=[X Y]"
        " [^ RELATION])",
        "(?<![STRONG MODERATE WEAK POSITIVE NEGATIVE]) [STRONG MODERATE WEAK POSITIVE LINEAR]"
        " (?=[X Y CASES THAT HEDGE] (?!RELATION))",
        "BETWEEN (?=[STRONG MODERATE WEAK POSITIVE LINEAR])|THE UP (?=TO)",
        "STOP [HEDGE MEAN] [X Y] $",
        "IF (?=[IS TO BY WILL AND COMMA])|[AT BY FOR] (?=[STOP]|$)|PER UP? (?=STOP|$)",
        "[OF AT WITH FROM BETWEEN IN BY TO FOR] (?=[THAN BECAUSE SO BUT])",
        "[OF AT WITH FROM BETWEEN IN BY] (?=[EXPLAIN REJECT SAYS])"
        "|[AT BY FROM] (?=CONFIDENT|LINEAR [^ MODEL RELATION])",
        "REJECT (?=[X Y CASE CASES IS WILL OF TO BETWEEN UP DOWN MEAN])",
        "(?:^|STOP) [X Y CASE CASES WORD UNIT MEAN HEDGE UP DOWN UNKNOWN RELATION] (?=STOP|$)",
        "(?:(?<![WORD UP DOWN]) WE|WILL) (?=[OF WITH PER N PERCENT UNIT] (?!CONFIDENT))",
        "WILL (?=[WE CASE CASES])",
        "(?:^|STOP) [OF IS AND THAN EXPLAIN] (?!THE|ALL)",
        "[COMMA SO OPEN DASH] $|^ [COMMA CLOSE]|SO (?=[IS STOP])|IS SO (?![UP DOWN ABOUT])",
        "(?:^|STOP) [^ STOP OPEN]{2,20} CLOSE",
        "REJECT (?=[EVIDENCE THAT WORD] (?!NULL|STOP|COMMA))|[X Y UP DOWN] REJECT",
    )
)


def without_disclaimers(reading: Reading) -> Reading:
    spans = [span for pattern in _DISCLAIMERS for span in reading.find_all(pattern)]
    return reading.without(at for span in spans for at in span)


def may_hide_a_pivot(reading: Reading) -> bool:
    """Whether an unknown word is one letter from a short word that the meaning turns on."""
    unknown = [reading.tokens[at].word for at in reading.places("UNKNOWN")]
    if not unknown:
        return False
    return any(
        word[0] == pivot[0] and OSA.distance(word, pivot, score_cutoff=1) == 1
        for word in unknown
        for pivot in _PIVOTS.split()
    )


def is_keyword_list(reading: Reading) -> bool:
    """Bare output, or terms in a heap with no word to join them and no terse clause either."""
    clause = (
        "[UP DOWN] ABOUT? N .{0,3} PER [N UNIT X UP]|SO|[STRONG MODERATE WEAK]|REJECT NULL|N UP"
    )
    if reading.find("^(?:[^ STOP N PERCENT X Y]{1,2} IS [N PERCENT] [COMMA STOP]?){3,}$"):
        return True
    if reading.find("N N N") and not reading.find(f"{_GLUE}|[UP DOWN EXPLAIN REJECT]"):
        return True
    return (
        len(reading.tokens) >= 7
        and not reading.find(_GLUE)
        and not reading.find(clause)
        and bool(reading.find(f"{_JARGON}{{3}}") or len(reading.places(_JARGON)) > 4)
    )


def _has_loose_symbol(reading: Reading) -> bool:
    """An equals sign or an arrow stands between two things, never at an edge or by a link word."""
    link = "[OF IN BY TO FOR AT WITH FROM AND IS STOP]"
    loose = reading.places(f"(?:^|{link}) ([IS SO])|([IS SO]) (?:{link}|$)")
    return any(not reading.tokens[at].word[0].isalpha() for at in loose)


def is_disordered(reading: Reading) -> bool:
    """Whether the words are scrambled, unjoined, listed, repeated over and over, or too few."""
    words = [token.word for token in reading.tokens]
    pairs = list(pairwise(words))
    return (
        bool(reading.find(_DISORDER))
        or _has_loose_symbol(reading)
        or not reading.find(f"{_GLUE}|[PER EXPLAIN RELATION SO]|[UP DOWN] X .{{1,3}} [UP DOWN]")
        or len(reading.find_all(_LIST_ITEM)) >= 3
        or 3 * len(set(pairs)) <= 2 * len(pairs)
        or len(re.findall(r"[^\W\d_]{2,}", reading.text)) < 2
    )
