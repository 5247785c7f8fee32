//! ZIP and SHA-256 from Zig's standard library, behind the C functions that bundle.cpp declares. The library comes as
//! source in the ziglang wheel, so it is linked in on any host.
const std = @import("std");
const Io = std.Io;

const Bytes = extern struct {
    data: [*]const u8,
    size: usize,

    fn of(all: []const u8) Bytes {
        return .{ .data = all.ptr, .size = all.len };
    }
};

const Visit = *const fn (context: *anyopaque, name: Bytes, contents: Bytes, compressed: bool) callconv(.c) bool;

export fn archive_sha256(data: Bytes, digest: *[32]u8) void {
    std.crypto.hash.sha2.Sha256.hash(data.data[0..data.size], digest, .{});
}

/// False if `zip` is anything but one whole archive, or if `visit` says to stop.
export fn archive_members(zip: Bytes, context: *anyopaque, visit: Visit) bool {
    members(zip.data[0..zip.size], context, visit) catch return false;
    return true;
}

fn members(zip: []const u8, context: *anyopaque, visit: Visit) !void {
    // std.zip reads only files. This one is in memory already, where it cannot change between the check and the use.
    var memory = zip;
    var calls = Io.failing.vtable.*;
    calls.fileReadPositional = readAt;
    var buffer: [512]u8 = undefined;
    var file: Io.File.Reader = .initSize(undefined, .{ .userdata = @ptrCast(&memory), .vtable = &calls }, &buffer, zip.len);
    file.mode = .positional_simple;

    var entries: std.zip.Iterator = try .init(&file);
    if (!closes(zip, entries.cd_zip_offset +| entries.cd_size)) return error.BytesAdded;
    var name: [4096]u8 = undefined;
    var scratch: [4096]u8 = undefined;
    while (try entries.next()) |entry| {
        var contents: []const u8 = "";
        if (entry.compression_method == .store) {
            var skipped: Io.Writer.Discarding = .init(&scratch);
            entry.extractTo(&file, &skipped.writer) catch {
                // For a file that starts past 2 GiB, Python asks for ZIP64 in the directory, and for 2.0 at the file.
                var far = entry;
                far.version_needed_to_extract = 20;
                try far.extractTo(&file, &skipped.writer);
            };
            const end = file.logicalPos();
            if (end > zip.len or entry.uncompressed_size > end) return error.Truncated;
            contents = zip[end - entry.uncompressed_size .. end];
        }
        var named = entry;
        named.compression_method = .store; // Or a method that std.zip lacks would hide the name.
        const found = try named.getFilename(&file, &name, .{});
        if (!visit(context, .of(found), .of(contents), entry.compression_method != .store)) return error.Stopped;
    }
}

/// Whether only the closing records follow the directory. No checksum covers a comment, or a second archive.
fn closes(zip: []const u8, directory_end: u64) bool {
    var rest = zip[@min(directory_end, zip.len)..];
    const wide = @sizeOf(std.zip.EndRecord64) + @sizeOf(std.zip.EndLocator64);
    if (rest.len > wide and std.mem.startsWith(u8, rest, &std.zip.end_record64_sig)) rest = rest[wide..];
    return rest.len == @sizeOf(std.zip.EndRecord);
}

fn readAt(memory: ?*anyopaque, _: Io.File, targets: []const []u8, offset: u64) Io.File.ReadPositionalError!usize {
    const zip = @as(*[]const u8, @ptrCast(@alignCast(memory))).*;
    const rest = zip[@min(offset, zip.len)..];
    const size = @min(rest.len, targets[0].len);
    @memcpy(targets[0][0..size], rest[0..size]);
    return size;
}
