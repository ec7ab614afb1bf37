// The mean grey level of each 16x8 frame, from the last word of its integral image.
//
//   phaseface export integral --size 16x8 --out ip
//   iverilog -o sim brightness_tb.v brightness.v ip/phaseface_integral.v && vvp sim
module brightness (
    input  wire       clk,
    input  wire       resetn,
    input  wire [7:0] pixel,
    input  wire       pixel_first,  // of a frame
    input  wire       pixel_last,   // of a line
    input  wire       pixel_valid,
    output wire       pixel_ready,
    output reg  [7:0] mean,
    output reg        mean_valid
);
  wire [31:0] sum;
  wire valid, first, last;

  phaseface_integral integral (
      .aclk(clk),
      .aresetn(resetn),
      .s_axis_video_tdata(pixel),
      .s_axis_video_tuser(pixel_first),
      .s_axis_video_tlast(pixel_last),
      .s_axis_video_tvalid(pixel_valid),
      .s_axis_video_tready(pixel_ready),
      .m_axis_video_tdata(sum),
      .m_axis_video_tuser(first),
      .m_axis_video_tlast(last),
      .m_axis_video_tvalid(valid),
      .m_axis_video_tready(1'b1)
  );

  reg [2:0] line;
  always @(posedge clk) begin
    if (valid && first) line <= 0;
    if (valid && last) line <= line + 1;
    mean <= sum[14:7];  // 128 pixels
    mean_valid <= resetn && valid && last && line == 7;
  end
endmodule
