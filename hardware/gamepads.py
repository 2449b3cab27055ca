"""The process that reads the encoders. It tells its parent `News` at each event and each second."""

import itertools

import pygame

from hardware.encoders import News
from narrator.child import end_unless_called_within, tell_parent

PATIENCE = 30.0
_BUTTON_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)


def follow() -> None:
    pads: dict[int, tuple[int, pygame.joystick.JoystickType]] = {}
    """By SDL's id. Each has the lowest number that was free, so unplugging one moves no other."""
    end_unless_called_within(PATIENCE)
    pygame.display.init()
    pygame.joystick.init()
    pygame.event.set_blocked(pygame.JOYAXISMOTION)  # An unwired axis never stops trembling.
    events = pygame.event.get()
    while True:
        moves = []
        for event in events:
            if event.type == pygame.JOYDEVICEADDED:
                pad = pygame.Joystick(event.device_index)
                taken = {number for number, _ in pads.values()}
                free = next(number for number in itertools.count(1) if number not in taken)
                pads.setdefault(pad.get_instance_id(), (free, pad))
            elif event.type == pygame.JOYDEVICEREMOVED:
                pads.pop(event.instance_id, None)
            elif event.type in _BUTTON_EVENTS and event.instance_id in pads:
                down = event.type == pygame.JOYBUTTONDOWN
                moves.append((pads[event.instance_id][0], event.button + 1, down))
        tell_parent(News([number for number, _ in pads.values()], moves))
        end_unless_called_within(PATIENCE)
        events = [pygame.event.wait(1000), *pygame.event.get()]


if __name__ == "__main__":
    follow()
