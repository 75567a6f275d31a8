"""What the heading of a table's column says that it holds, in the languages that quiz tools are most used in."""

import re

_ASKED = r"(?:(?:please )?(?:enter|type|write) |what is |what s )?(?:your |student s? ?)?"
_NUMBERED = r" ?\d*"
_QUESTION = (
    "question|prompt|frage|pregunta|pergunta|questão|domanda|vraag|pytanie|soru|fråga|spørsmål|spørgsmål|kysymys|"
    "otázka|pertanyaan|soal|вопрос|питання|السؤال|سؤال|问题|試題|题目|問題|질문|문제"
)
_ANSWER = (
    "answers?|responses?|antwort|réponse|respuesta|resposta|risposta|antwoord|odpowiedź|yanıt|cevap|svar|vastaus|"
    "odpověď|jawaban|respons|ответ|відповідь|الإجابة|إجابة|答案|回答|作答|解答|응답|답"
)
_RIGHT = (
    "right|correct[ae]?|model|richtige|bonne|corret[ao]|certa|corretta|esatta|juiste|goede|poprawna|prawidłowa|doğru|"
    "rätt|riktig|rigtigt|oikea|správná|benar|правильный|верный|правильна|الصحيحة|正确|正確"
)
_KINDS = {
    "given": _ASKED + r"(?:first|given|fore) ?name|vorname|prénom|voornaam|nombre s|nombres|nome próprio|"
    r"primeiro nome|imię|adı?|förnamn|fornavn|etunimi|křestní jméno|nama depan|имя|ім я|الاسم الأول|名|名字",
    "family": _ASKED + r"(?:last|family|sur) ?name|nachname|nom de famille|apellidos?(?: s)?|sobrenome|apelido|"
    r"(?:primer|segundo) apellido|apellido (?:[pm]aterno|\d)|"
    r"último nome|cognome|achternaam|nazwisko|soyadı?|efternamn|e[tf]ternavn|sukunimi|příjmení|nama (?:akhir|belakang)|"
    r"фамилия|прізвище|اسم العائلة|الاسم الأخير|姓|姓氏|성",
    "name": _ASKED + r"(?:full ?|first and last )?name ?\d?(?: first (?:and )?last)?"
    r"|author|pupil|participant|respondent|nom(?: complet| et prénom)?|nombre(?: completo| y apellidos?)?|"
    r"nome(?: completo| e cognome)?|alumn[oa]|alun[oa]|estudi?ante|naam|vollständiger name|imię i nazwisko|"
    r"adı? soyadı?|namn|navn|nimi|jméno|nama(?: lengkap)?|фио|الاسم|姓名|氏名|名前|이름",
    "email": _ASKED + r"e ?mail(?: ?address| adresse)?|(?:dirección de )?correo(?: electrónico)?|"
    r"(?:endereço de|indirizzo|adresse(?: de)?) (?:e ?mail|courriel)",
    "login": _ASKED + r"(?:user ?name|login|user ?id|sis (?:user |login )?id|id number)"
    r"|(?:student|candidate) ?(?:id|number|no)|matrikelnummer|student|user|anmeldename|id nummer|matr[ií]c[ou]la|"
    r"nombre de usuario|número de (?:id|identificación|identificação)|nome de (?:usuário|utilizador)|"
    r"identificação de usuário|nom d utilisateur|numéro d identification|学号|學號|学籍番号|학번",
    "id": r"id",
    "class": r"section(?: sis)?(?: id)?|course|class|groups?|institution|department|period|grupos?|turma|curso|"
    r"institución|instituição|departamento|klasse|gruppe|classe|groupe",
    "time": r"timestamp|submitted(?: at| on)?|completed|completion time|submission (?:time|date)|date|zeitstempel|"
    r"beendet|marca temporal|finalizado|carimbo de data hora|completo|concluído|horodateur|terminé",
    "mark": r"(?:total |quiz )?(?:score|points|marks?)|grade(?: \d+)*|n (?:in)?correct|q \d+ \d+ \d+|"
    r"(?:calificación|puntuación|avaliar|nota|pontuação|bewertung|punktzahl|note|valutazione|cijfer)(?: \d+)*",
    "attempt": r"attempt|stat(?:e|us)|started(?: on)?|start time|time taken|duration|last modified time|ip address",
    "feedback": r"(?:teacher s? ?|marker |grader )?(?:feedback|feedback comments|comments?)|teacher",
    "right answer": rf"(?:(?:{_RIGHT}) ?(?:{_ANSWER})|(?:{_ANSWER}) (?:{_RIGHT})|正解|정답){_NUMBERED}",
    "question": rf"(?:{_QUESTION})(?: text)?{_NUMBERED}",
    "answer": r"(?:your |student |online |submission )?"
    rf"(?:{_ANSWER}|text|texto|essay|submission|body|content)(?: text)?{_NUMBERED}",
}
_PATTERN = re.compile("|".join(f"({pattern})" for pattern in _KINDS.values()))
# Microsoft and Google add these beside each question.
_BESIDE_A_QUESTION = re.compile(r"(?i)^(?:Feedback|Points) - |\[(?:Feedback|Score)\]$")
_LIKE_A_QUESTION = re.compile(r"(?i)[?？؟]|_{3}|^(?:q|item|task|problem)? ?\d+(?:\.\d+)?[a-z]?(?:$|[:.)] )")


def kind(heading: str) -> str | None:
    if _BESIDE_A_QUESTION.search(heading):
        return "feedback"
    match = _PATTERN.fullmatch(" ".join(re.findall(r"[^\W_]+", heading.casefold())))
    return list(_KINDS)[match.lastindex - 1] if match and match.lastindex else None


def known_headings(cells: list[str]) -> int:
    return sum(kind(cell) is not None for cell in cells)


def asks(heading: str) -> bool:
    """Whether a heading is a question, or the number of one."""
    return kind(heading) == "question" or bool(_LIKE_A_QUESTION.search(heading))
