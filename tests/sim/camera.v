// A camera that ignores tready, at the least blanking. The first of its 24x22 frames is cut short.
module camera;
  reg clk = 0, resetn = 0, valid = 0;
  reg [15:0] frame [0:527];
  reg [15:0] word = 0;
  wire [63:0] result;
  wire has_result;
  integer n, k;
  always #5 clk = ~clk;

  `CORE core (
    .aclk(clk), .aresetn(resetn), .s_axis_video_tvalid(valid), .s_axis_video_tdata(word[7:0]),
    .s_axis_video_tlast(word[8]), .s_axis_video_tuser(word[12]),
    .`DATA(result), .`VALID(has_result), .`READY(1'b1)
  );
  always @(posedge clk) if (has_result) $display("word %h", result);

  task idle(input integer clocks);
    repeat (clocks) @(negedge clk) valid = 0;
  endtask

  initial begin
    $readmemh("frame.hex", frame);
    idle(2);
    resetn = 1;
    idle(2);
    for (n = 0; n < `FRAMES; n = n + 1) begin
      for (k = 0; k < (n ? 528 : 528 - `LOST); k = k + 1) begin
        @(negedge clk) {valid, word} = {1'b1, frame[k]};
        if (word[8]) idle(`GAP);
      end
      idle(`BLANK);
    end
    idle(3000);
    $finish;
  end
endmodule
