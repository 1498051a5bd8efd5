import pytest
from websockets.frames import Frame, Opcode

from tavolata.server.sockets import text_frame


@pytest.mark.parametrize("size", [0, 125, 126, 2**16 - 1, 2**16])
def test_a_message_is_framed_as_the_library_would(size):
    data = b"x" * size
    assert text_frame(data) == Frame(Opcode.TEXT, data).serialize(mask=False)
