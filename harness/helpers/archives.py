"""Archives of every format, with whatever members a test asks for.

The RAR writers store their members without compression. They follow RARLAB's notes on the formats: technote.txt for
RAR 4, and "RAR 5.0 archive format".
"""
import io
import stat
import struct
import subprocess
import tarfile
import tempfile
import zipfile
import zlib
from dataclasses import dataclass

FILE, FOLDER, LINK, DEVICE, HARD_LINK = stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK, stat.S_IFCHR, -1


@dataclass
class Member:
    name: str
    contents: object = b""  # text or bytes; of a link, its target
    kind: int = FILE
    stated_size: int = None

    @property
    def data(self):
        return self.contents.encode() if isinstance(self.contents, str) else self.contents

    @property
    def size(self):
        return len(self.data) if self.stated_size is None else self.stated_size


def as_zip(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for member in members:
            entry = zipfile.ZipInfo(member.name)
            entry.external_attr = (member.kind | 0o755) << 16
            archive.writestr(entry, member.data, zipfile.ZIP_DEFLATED)
    packed = packed.getvalue()
    for member in members:
        if member.stated_size is not None:
            packed = with_field(packed, member.name, "size", member.size)
    return packed


def with_field(packed, name, field, value):
    """The zip with another value in both headers of that member. The offsets are those of PKWARE's APPNOTE."""
    offset, form = {"flags": (6, "<H"), "method": (8, "<H"), "size": (22, "<I")}[field]
    changed = bytearray(packed)
    struct.pack_into(form, changed, zipfile.ZipFile(io.BytesIO(packed)).getinfo(name).header_offset + offset, value)
    struct.pack_into(form, changed, packed.rindex(name.encode()) - 46 + offset + 2, value)
    return bytes(changed)


def as_tar(members):
    types = {FILE: tarfile.REGTYPE, FOLDER: tarfile.DIRTYPE, LINK: tarfile.SYMTYPE, DEVICE: tarfile.CHRTYPE,
             HARD_LINK: tarfile.LNKTYPE}
    packed = b""
    for member in members:
        entry = tarfile.TarInfo(member.name)
        entry.type = types[member.kind]
        if member.kind == FILE:
            entry.size = member.size
            packed += entry.tobuf() + member.data + bytes(-len(member.data) % 512)
        else:
            entry.linkname = member.data.decode()
            packed += entry.tobuf()
    return packed + bytes(1024)


def converted(*options):
    def write(members):
        # On standard output, bsdtar would pad it.
        with tempfile.NamedTemporaryFile() as file:
            subprocess.run(["bsdtar", "-P", *options, "-cf", file.name, "@-"], input=as_tar(members), check=True,
                           env={"PATH": "/usr/bin:/bin", "LC_ALL": "C.UTF-8"})
            return file.read()
    return write


def as_rar4(members, archive_flags=0, file_flags=0):
    def block(kind, flags, fields=b""):
        header = struct.pack("<BHH", kind, flags, 7 + len(fields)) + fields
        return struct.pack("<H", zlib.crc32(header) & 0xffff) + header

    unix, version, stored, has_data = 3, 20, 0x30, 0x8000
    packed = b"Rar!\x1a\x07\0" + block(0x73, archive_flags, bytes(6))
    for member in members:
        name = member.name.replace("/", "\\").encode()
        fields = struct.pack("<IIBIIBBHI", len(member.data), member.size, unix, zlib.crc32(member.data), 0, version,
                             stored, len(name), member.kind | 0o755)
        packed += block(0x74, has_data | file_flags | (0xe0 if member.kind == FOLDER else 0), fields + name)
        packed += member.data
    return packed + block(0x7b, 0)


def as_rar5(members):
    def numbers(*values):
        """Seven bits to a byte, the lowest first."""
        return b"".join(bytes([value]) if value < 128 else bytes([value & 127 | 128]) + numbers(value >> 7)
                        for value in values)

    def counted(data):
        return numbers(len(data)) + data

    def block(header):
        return struct.pack("<I", zlib.crc32(counted(header))) + counted(header)

    unix, stored, has_extra, has_data, has_checksum = 1, 0, 1, 2, 4
    packed = b"Rar!\x1a\x07\x01\0" + block(numbers(1, 0, 0))
    for member in members:
        redirection = {LINK: 1, HARD_LINK: 4}.get(member.kind)
        extra = counted(numbers(5, redirection, 0) + counted(member.data)) if redirection else b""
        data, size = (b"", 0) if redirection else (member.data, member.size)
        mode = (FILE if member.kind == HARD_LINK else member.kind) | 0o755
        start = numbers(2, has_extra | has_data, len(extra)) if extra else numbers(2, has_data)
        packed += block(start + numbers(len(data), has_checksum | (member.kind == FOLDER), size, mode) +
                        struct.pack("<I", zlib.crc32(data)) + numbers(stored, unix) +
                        counted(member.name.encode()) + extra) + data
    return packed + block(numbers(5, 0, 0))


WRITERS = {"zip": as_zip, "tar.gz": converted("-z"), "7z": converted("--format", "7zip"), "4.rar": as_rar4,
           "5.rar": as_rar5}


def packed_as(ending, files):
    return WRITERS[ending]([Member(name, contents) for name, contents in files.items()])
