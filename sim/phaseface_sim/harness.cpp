// Drives a Verilated core with the Traffic of traffic.py, with no Python in the clock loop.
//
//   harness FOLDER RESET_AFTER RESET_DELAY PACKETS MOST_BEATS PATIENCE DRAIN CLOSED_IN_RESET
//           [TRACE FROM UNTIL] [+...]
//
// It reads beats, pauses and accesses from FOLDER, and writes received, replies and fault there,
// which leaves standard output to the Verilog. Little-endian hosts only.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#include "Vtop.h"
#include "ports.h"  // SOURCE(), SINK(), their widths in bytes, and which ports there are
#if VM_TRACE
#include "verilated_fst_c.h"
#endif

#pragma pack(push, 1)
struct Sent { uint8_t user, last, live; uint32_t idle; uint16_t width, height; uint8_t data[SOURCE_BYTES]; };
struct Received { uint8_t user, last; uint64_t clock; uint8_t data[SINK_BYTES]; };
struct Pause { uint8_t source, sink; };
struct Access { uint32_t beats, packets, replies, data; uint8_t reads, address, strobes, response; };
struct Reply { uint32_t response, data, began, ended, period; };
#pragma pack(pop)

static std::string folder;

static FILE* open_file(const char* name, const char* mode) {
    FILE* file = fopen((folder + "/" + name).c_str(), mode);
    if (!file) { perror(name); exit(1); }
    return file;
}

template <class T> static std::vector<T> read_all(const char* name) {
    FILE* file = open_file(name, "rb");
    fseek(file, 0, SEEK_END);
    std::vector<T> items(ftell(file) / sizeof(T));
    rewind(file);
    items.resize(fread(items.data(), sizeof(T), items.size(), file));
    fclose(file);
    return items;
}

// An AXI4-Lite manager. Its channels pause at different periods, so that they come in every order,
// and carry junk while they are not valid.
struct Manager {
    const std::vector<Access> accesses = read_all<Access>("accesses");
    FILE* const replies = open_file("replies", "wb");
    size_t addressed = 0, written = 0, answered = 0;
    uint32_t began = 0;
    bool has_address = false, has_data = false, stalled = false;
    Reply waiting{};

    bool done() const { return answered == accesses.size(); }
    bool holds(uint64_t beats) const { return !done() && accesses[answered].beats == beats; }
#if REGISTERS
    void drive(Vtop& top, uint64_t age, uint64_t beats, uint64_t packets) {
        const auto is_due = [&](size_t k) {
            return k < accesses.size() && accesses[k].beats == beats
                && accesses[k].packets <= packets && accesses[k].replies <= answered;
        };
        while (written < accesses.size() && accesses[written].reads) written++;
        if (addressed == answered && !has_address) began = age;
        has_address |= is_due(addressed) && age % 3 == 0;
        has_data |= is_due(written) && age % 5 < 2;
        const bool reads = has_address && accesses[addressed].reads;
        top.s_axil_awvalid = has_address && !reads;
        top.s_axil_arvalid = reads;
        top.s_axil_wvalid = has_data;
        top.s_axil_awaddr = top.s_axil_awvalid ? accesses[addressed].address : 0xFF;
        top.s_axil_araddr = reads ? accesses[addressed].address : 0xFF;
        top.s_axil_wdata = has_data ? accesses[written].data : ~0u;
        top.s_axil_wstrb = has_data ? accesses[written].strobes : 0xF;
        top.s_axil_bready = top.s_axil_rready = age % 16 == 0;
    }

    // Gives any fault.
    const char* sample(const Vtop& top, uint64_t age, uint64_t period) {
        const bool valid = top.s_axil_bvalid || top.s_axil_rvalid;
        Reply reply{top.s_axil_bresp};
        if (top.s_axil_rvalid) reply = {top.s_axil_rresp, top.s_axil_rdata};
        if (stalled && (!valid || memcmp(&reply, &waiting, sizeof reply)))
            return "an AXI4-Lite reply changed while it was stalled";
        if (valid && (answered >= std::min(addressed, written)
                      || (accesses[answered].reads ? top.s_axil_bvalid : top.s_axil_rvalid)))
            return "an AXI4-Lite reply came that nothing had asked for";
        waiting = reply;
        stalled = valid && !top.s_axil_bready;
        if (valid && !stalled) {
            reply = {reply.response, reply.data, began, uint32_t(age), uint32_t(period)};
            fwrite(&reply, sizeof reply, 1, replies);
            answered++;
        }
        if ((top.s_axil_awvalid && top.s_axil_awready) || (top.s_axil_arvalid && top.s_axil_arready))
            addressed++, has_address = false;
        if (top.s_axil_wvalid && top.s_axil_wready) written++, has_data = false;
        return nullptr;
    }
#else
    void drive(Vtop&, uint64_t, uint64_t, uint64_t) {}
    const char* sample(const Vtop&, uint64_t, uint64_t) { return nullptr; }
#endif
};

int main(int argc, char** argv) {
    folder = argv[1];
    const auto beats = read_all<Sent>("beats");
    const auto pauses = read_all<Pause>("pauses");
    const auto number = [&](int index) { return strtoull(argv[index], nullptr, 10); };
    const uint64_t reset_after = number(2), wanted_packets = number(4), most_beats = number(5);
    const uint64_t patience = number(6), closed_in_reset = number(8);
    uint64_t reset_delay = number(3), drain = number(7);
    FILE* const output = open_file("received", "wb");
    Manager manager;

    VerilatedContext context;
    context.commandArgs(argc, argv);
    context.traceEverOn(VM_TRACE);
    context.fatalOnError(false);
    Vtop top{&context};
    uint64_t clock = 0, origin = 0, sent = 0, received = 0, packets = 0, idle = 0;
    uint64_t age = 0, rest = 0, last_start = 0, period = 0;
    bool warming = reset_after;  // until the reset in mid-stream
    bool stalled = false, starting = true;
    const char* fault = nullptr;
#if VM_TRACE
    VerilatedFstC trace;
    top.trace(&trace, 99);
    trace.open(argv[9]);
    const uint64_t trace_from = number(10), trace_until = number(11);
#endif
    const auto settle = [&](bool level) {
        top.aclk = level;
        top.eval();
#if VM_TRACE
        const uint64_t since = warming ? 0 : clock - origin;
        if (since >= trace_from && since <= trace_until) trace.dump(context.time());
#endif
        context.timeInc(5);
    };
    const auto reset = [&] {
        top.aresetn = top.SINK(ready) = 0;
        top.SOURCE(valid) = top.SOURCE(user) = 1;
        settle(0);
        if (closed_in_reset && top.SOURCE(ready)) fault = "tready was high during reset";
        settle(1);
        top.aresetn = starting = true;
        top.SOURCE(valid) = stalled = age = rest = 0;
    };

    Received waiting{};
    reset();
    for (; drain && received < most_beats && !fault; clock++) {
        const Pause pause = pauses[clock % pauses.size()];
        const bool held = warming ? sent == reset_after : manager.holds(sent - reset_after);
        if (!top.SOURCE(valid) && sent < beats.size() && !held && rest >= beats[sent].idle
            && (beats[sent].live || !pause.source)) {
            const Sent& beat = beats[sent];
            memcpy(&top.SOURCE(data), beat.data, SOURCE_BYTES);
            top.SOURCE(user) = beat.user;
            top.SOURCE(last) = beat.last;
            top.SOURCE(valid) = 1;
#if SIZE_PORTS
            top.frame_width = beat.width;
            top.frame_height = beat.height;
#endif
        }
        const bool finished =
            !warming && packets >= wanted_packets && sent == beats.size() && manager.done();
        top.SINK(ready) = finished || !pause.sink;
        if (!warming) manager.drive(top, age, sent - reset_after, packets);
        settle(0);

        Received beat{0, top.SINK(last), 0, {}};
#if SINK_USER
        beat.user = top.SINK(user);
#endif
        memcpy(beat.data, &top.SINK(data), SINK_BYTES);
        const size_t answered = manager.answered;
        const bool offers = top.SOURCE(valid), takes = offers && top.SOURCE(ready);
        const bool gives = top.SINK(valid) && top.SINK(ready);
        fault = manager.sample(top, age, period);
        if (stalled && (!top.SINK(valid) || memcmp(&beat, &waiting, sizeof beat)))
            fault = "the output changed while it was stalled";
        if (offers && !takes && beats[sent].live)
            fault = "tready fell, so a source that cannot wait lost a word";
        stalled = top.SINK(valid) && !gives;
        waiting = beat;
        settle(1);

        rest++;
        if (takes) {
            if (beats[sent].user) period = starting ? 0 : clock - last_start, last_start = clock;
            if (starting) origin = clock;
            top.SOURCE(valid) = starting = rest = 0;
            sent++;
        }
        if (gives && !warming) {
            beat.clock = clock - origin;
            fwrite(&beat, sizeof beat, 1, output);
            received++;
            packets += beat.last;
        }
        age++;
        drain -= finished;
        const bool blanks = sent < beats.size() && rest <= beats[sent].idle;
        const bool moves = takes || (gives && !warming) || manager.answered > answered;
        idle = moves || blanks || finished || (warming && held) ? 0 : idle + 1;
        if (idle > patience) fault = "the core hung";
        if (context.gotFinish()) fault = "the Verilog ended the simulation";
        if (warming && sent == reset_after && !reset_delay--) {
            reset();
            warming = false;
        }
    }
    top.final();
    fputs(fault ? fault : "", open_file("fault", "w"));
}
