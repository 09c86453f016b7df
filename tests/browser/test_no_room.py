import json

from playwright.sync_api import expect

from voice.calls import protocol


def test_a_caller_for_whom_there_is_no_room_types_and_gets_their_voice_back_later(arrive):
    """The refusal is played here, as this server is shared. tests/voice/calls/test_admission.py has the real one."""
    connections = []

    def refuse_the_first(socket):
        server = socket.connect_to_server()
        connections.append(socket)

        def pass_on(frame):
            socket.send(frame)
            if socket is connections[0] and isinstance(frame, str) and json.loads(frame)["type"] == "snapshot":
                socket.send(protocol.encode(protocol.no_room()))

        server.on_message(pass_on)

    robin = arrive()
    robin.page.route_web_socket("**/ws/calls/**", refuse_the_first)
    robin.signs_up().presses("Start talking")
    expect(robin.notice).to_contain_text("too many calls")
    expect(robin.status).to_have_text("Typing only, for now")
    expect(robin.box).to_be_focused()
    assert not robin.microphone_is_open()

    robin.types("I have a headache, about a six")
    expect(robin.entry("Headache")).to_contain_text("6/10")

    robin.presses("Try my voice again")
    expect(robin.page.get_by_role("button", name="Tap to mute")).to_be_visible()
    expect(robin.entry("Headache")).to_be_visible()
    assert (len(connections), robin.microphone_is_open()) == (2, True)
