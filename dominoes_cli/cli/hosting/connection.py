"""The table's end of one connection."""

import asyncio

from .wire import Dropped, Kind, Packet, decoded, encoded


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        writer.transport.set_write_buffer_limits(0)

    @property
    def is_backed_up(self) -> bool:
        return self._writer.transport.get_write_buffer_size() > 0

    async def line(self) -> bytes:
        try:
            return await self._reader.readuntil()
        except (asyncio.IncompleteReadError, asyncio.LimitOverrunError):
            raise Dropped from None

    async def read(self, *kinds: type[Kind]) -> Kind:
        return decoded(await self.line(), *kinds)

    def write(self, data: bytes) -> None:
        if not self._writer.is_closing():
            self._writer.write(data)

    def send(self, packet: Packet) -> None:
        self.write(encoded(packet))

    async def drained(self) -> None:
        await self._writer.drain()

    def close(self, last: Packet | None = None) -> None:
        """It does not wait for somebody who is not reading."""
        if last is not None:
            self.send(last)
        self._writer.transport.abort()
