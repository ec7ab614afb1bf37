// A serial bridge between a pseudo-terminal and the UART pins of a Verilated board.
//
//   virtual DESCRIPTOR CLOCKS_PER_BIT
//
// As with a real bridge, bytes that the host is too slow to take are lost.
#include <fcntl.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <deque>
#include <vector>

#include "Vtop.h"

int main(int, char** argv) {
    const int port = atoi(argv[1]);
    const double bit = atof(argv[2]);
    for (int descriptor : {port, STDIN_FILENO}) fcntl(descriptor, F_SETFL, O_NONBLOCK);

    VerilatedContext context;
    Vtop top{&context};
    std::deque<uint8_t> to_board;
    std::vector<uint8_t> from_board;
    double sending_since = -1, receiving_since = -1;
    unsigned sending = 0, received = 0, bits_received = 0;

    for (uint64_t clock = 0;; clock++) {
        if (clock % 2048 == 0) {
            uint8_t bytes[4096];
            if (read(STDIN_FILENO, bytes, 1) == 0) return 0;
            if (!from_board.empty()) (void)!write(port, from_board.data(), from_board.size());
            from_board.clear();
            const ssize_t count = to_board.size() < 4096 ? read(port, bytes, sizeof bytes) : 0;
            if (count > 0) to_board.insert(to_board.end(), bytes, bytes + count);
        }

        double start = clock;
        if (sending_since >= 0 && clock >= sending_since + 10 * bit) {
            start = sending_since + 10 * bit;  // the next byte follows with no gap
            sending_since = -1;
        }
        if (sending_since < 0 && !to_board.empty() && clock > 16) {
            sending = to_board.front() << 1 | 0x600;
            to_board.pop_front();
            sending_since = start;
        }
        top.rx = sending_since < 0 || sending >> int((clock - sending_since) / bit) & 1;
        top.rst = clock < 4;
        top.clk = 0;
        top.eval();
        top.clk = 1;
        top.eval();

        if (receiving_since < 0 && !top.tx) {
            receiving_since = clock;
            received = bits_received = 0;
        }
        if (receiving_since >= 0 && clock + 0.5 >= receiving_since + (bits_received + 0.5) * bit) {
            received |= top.tx << bits_received;
            if (++bits_received == 10) {
                if (top.tx) from_board.push_back(received >> 1);
                receiving_since = -1;
            }
        }
    }
}
