// Drives a Verilated core with the Traffic of traffic.py, with no Python in the clock loop.
//
//   harness BEATS PAUSES RESET_AFTER PACKETS MOST_BEATS PATIENCE DRAIN [TRACE FROM UNTIL] [+...]
//
// Received beats go to standard output, and a fault to standard error. Little-endian hosts only.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "Vtop.h"
#include "ports.h"  // SOURCE(), SINK(), their widths in bytes, and which ports there are
#if VM_TRACE
#include "verilated_fst_c.h"
#endif

#pragma pack(push, 1)
struct Sent { uint8_t user, last; uint16_t width, height; uint8_t data[SOURCE_BYTES]; };
struct Received { uint8_t user, last; uint64_t clock; uint8_t data[SINK_BYTES]; };
struct Pause { uint8_t source, sink; };
#pragma pack(pop)

template <class T> static std::vector<T> read_all(const char* path) {
    FILE* file = fopen(path, "rb");
    if (!file) { perror(path); exit(1); }
    fseek(file, 0, SEEK_END);
    std::vector<T> items(ftell(file) / sizeof(T));
    rewind(file);
    items.resize(fread(items.data(), sizeof(T), items.size(), file));
    fclose(file);
    return items;
}

int main(int argc, char** argv) {
    const auto beats = read_all<Sent>(argv[1]);
    const auto pauses = read_all<Pause>(argv[2]);
    const auto number = [&](int index) { return strtoull(argv[index], nullptr, 10); };
    uint64_t reset_after = number(3), packets = number(4), most_beats = number(5);
    uint64_t patience = number(6), drain = number(7);

    VerilatedContext context;
    context.commandArgs(argc, argv);
    context.traceEverOn(VM_TRACE);
    Vtop top{&context};
    uint64_t clock = 0, origin = 0, sent = 0, received = 0, idle = 0;
#if VM_TRACE
    VerilatedFstC trace;
    top.trace(&trace, 99);
    trace.open(argv[8]);
    const uint64_t trace_from = number(9), trace_until = number(10);
#endif
    const auto settle = [&](bool level) {
        top.aclk = level;
        top.eval();
#if VM_TRACE
        const uint64_t age = reset_after ? 0 : clock - origin;
        if (age >= trace_from && age <= trace_until) trace.dump(context.time());
#endif
        context.timeInc(5);
    };
    const auto reset = [&] {
        top.aresetn = top.SOURCE(valid) = top.SINK(ready) = 0;
        settle(0);
        settle(1);
        top.aresetn = 1;
    };

    Received waiting{};
    bool stalled = false, starting = true;
    reset();
    for (; drain && received < most_beats; clock++) {
        const Pause pause = pauses[clock % pauses.size()];
        if (!top.SOURCE(valid) && sent < beats.size() && !pause.source) {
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
        const bool finished = !packets && sent == beats.size();
        top.SINK(ready) = finished || !pause.sink;
        settle(0);

        Received beat{0, top.SINK(last), 0, {}};
#if SINK_USER
        beat.user = top.SINK(user);
#endif
        memcpy(beat.data, &top.SINK(data), SINK_BYTES);
        if (stalled && (!top.SINK(valid) || memcmp(&beat, &waiting, sizeof beat))) {
            fprintf(stderr, "the output changed while it was stalled");
            break;
        }
        const bool takes = top.SOURCE(valid) && top.SOURCE(ready);
        const bool gives = top.SINK(valid) && top.SINK(ready);
        stalled = top.SINK(valid) && !gives;
        waiting = beat;
        settle(1);

        if (takes) {
            top.SOURCE(valid) = 0;
            sent++;
            if (starting) origin = clock;
            starting = false;
        }
        if (gives && !reset_after) {
            beat.clock = clock - origin;
            fwrite(&beat, sizeof beat, 1, stdout);
            received++;
            packets -= beat.last && packets;
        }
        if (reset_after && sent == reset_after) {
            reset();
            reset_after = 0;
            stalled = false;
            starting = true;
        }
        drain -= finished;
        idle = takes || gives || finished ? 0 : idle + 1;
        if (idle > patience) {
            fprintf(stderr, "the core hung");
            break;
        }
    }
    top.final();
}
