"""Where a report describes its method, which lab partners may share."""

import re

from ownwords.model.document import Span

_METHOD = (
    r"(?:experimental |research |lab |safety )?(?:methods?|methodology|materials?|procedures?|apparatus|equipment|"
    r"protocol|set-?up|design|precautions)|experimental(?: section| details)?|"
    r"m[ée]todos?|metodolog[ií]a|materia(?:les|is|li)|procedim(?:i?ento)s?|méthodes?|méthodologie|matériel|protocole|"
    r"mode opératoire|methoden?|(?:versuchs)?(?:aufbau|durchführung)|metodi|werkwijze"
)
_OTHER = (
    r"abstract|introduction|background|theory|aims?|hypothesis|results?|data|observations?|calculations?|analysis|"
    r"data analysis|findings|discussion|evaluation|conclusions?|questions?|references|"
    r"resultados|discusión|discussão|conclusi[oó]n(?:es)?|conclusão|análisis|análise|résultats|analyse|"
    r"ergebnisse|auswertung|beobachtung(?:en)?|diskussion|fazit|risultati|discussione|resultaten"
)
_START = r"(?im)^[#*_ \t]*(?:(?:\d+|[IVX]+|[A-H])(?:\.\d+)*[.)]?[ \t]+)?"
_MORE = r"(?:(?:[ \t]*[,&/]|[ \t]+(?:and|y|e|et|und|en|of))[ \t]*[\w \t]{1,30})?"
_END = r"[*_ \t]*(?::|\.?\r?$)"
_METHOD_HEADING = re.compile(rf"{_START}(?:{_METHOD}){_MORE}{_END}")
_OTHER_HEADING = re.compile(rf"{_START}(?:{_OTHER}){_MORE}{_END}")
_ANY_HEADING = re.compile(r"(?m)^[^\r\n.,;:]{3,60}\r?$")


def method_sections(text: str) -> list[Span]:
    """From each heading such as "Method" to the next section. Its own subheadings, such as "Participants", go on."""
    sections = []
    for heading in _METHOD_HEADING.finditer(text):
        end = _OTHER_HEADING.search(text, heading.end()) or _ANY_HEADING.search(text, heading.end())
        if end:  # a method does not end a report, so without a next heading nothing shows where it stops
            sections.append(Span(heading.start(), end.start()))
    return sections
