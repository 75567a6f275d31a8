import pytest

from ownwords.intake import same_student_hint
from ownwords.model.document import Document


@pytest.mark.parametrize(
    ("a", "b", "hinted"),
    [
        ("in/essay.docx", "in/Essay.pdf", True),
        ("in/hart_draft.docx", "in/Hart final v2.docx", True),
        ("in/hart.docx.pdf", "in/hart - Copy.docx", True),
        ("a/essay.docx", "b/essay.pdf", False),
        ("in/essay1.txt", "in/essay2.txt", False),
        ("in/Essay.docx", "in/Essay (2).docx", False),
        ("in/Essay draft.docx", "in/Essay final.docx", False),
        ("in/zoe.hart.docx", "in/zoe.marsh.docx", False),
        ("zoe.hart", "zoe.marsh", False),
    ],
)
def test_hints_from_file_names(a, b, hinted):
    assert same_student_hint(Document(a), Document(b)) == hinted


def test_hints_from_names_give_way_to_ids():
    a = Document("a", names=("Zoë Hart",), user_ids=("canvas:1",))
    assert same_student_hint(a, Document("b", names=("HART, Zoe",), user_ids=("email:z@example.edu",)))
    assert not same_student_hint(a, Document("b", names=("Zoë Hart",), user_ids=("canvas:2",)))
