// Three frames, each a ramp 40 grey levels brighter than the one before.
module brightness_tb;
  reg clk = 0, resetn = 0;
  always #5 clk = ~clk;

  reg [8:0] count = 0;
  wire [1:0] frame = count[8:7];
  wire valid = resetn && frame < 3;
  wire ready, mean_valid;
  wire [7:0] mean;

  brightness dut (
      .clk(clk),
      .resetn(resetn),
      .pixel(8'd40 * frame + 8'd2 * count[3:0]),
      .pixel_first(count[6:0] == 0),
      .pixel_last(count[3:0] == 15),
      .pixel_valid(valid),
      .pixel_ready(ready),
      .mean(mean),
      .mean_valid(mean_valid)
  );

  always @(posedge clk) begin
    resetn <= 1;
    if (valid && ready) count <= count + 1;
    if (resetn && mean_valid) $display("mean %0d", mean);
  end
  initial #10000 $finish;
endmodule
