<?xml version="1.0"?>
<!--
Trained by phaseface 0.1.0 on 3452 boxes in 2721 pictures. Research use only: trained on FDDB, and
on backgrounds under research terms.
-->
<opencv_storage>
<cascade>
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>24</height><width>24</width>
<stageParams><maxWeakCount>166</maxWeakCount></stageParams>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stageNum>4</stageNum>
<stages>
<_><maxWeakCount>8</maxWeakCount><stageThreshold>-0.01505</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.113250732421875</internalNodes><leafValues>-0.4413 0.6306</leafValues></_>
<_><internalNodes>0 -1 1 -0.014862060546875</internalNodes><leafValues>0.5117 -0.4351</leafValues></_>
<_><internalNodes>0 -1 2 -0.055267333984375</internalNodes><leafValues>0.4869 -0.2137</leafValues></_>
<_><internalNodes>0 -1 3 -0.025238037109375</internalNodes><leafValues>0.4437 -0.1761</leafValues></_>
<_><internalNodes>0 -1 4 0.024200439453125</internalNodes><leafValues>-0.1852 0.3683</leafValues></_>
<_><internalNodes>0 -1 5 -0.005401611328125</internalNodes><leafValues>0.5129 -0.0966</leafValues></_>
<_><internalNodes>0 -1 6 0.148406982421875</internalNodes><leafValues>-0.0877 0.5045</leafValues></_>
<_><internalNodes>0 -1 7 0.009552001953125</internalNodes><leafValues>-0.0948 0.428</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>68</maxWeakCount><stageThreshold>-0.04655</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 8 -0.065643310546875</internalNodes><leafValues>0.3817 -0.3736</leafValues></_>
<_><internalNodes>0 -1 9 0.121917724609375</internalNodes><leafValues>-0.3072 0.4299</leafValues></_>
<_><internalNodes>0 -1 10 -0.136871337890625</internalNodes><leafValues>0.3979 -0.2403</leafValues></_>
<_><internalNodes>0 -1 11 0.006256103515625</internalNodes><leafValues>-0.1369 0.4294</leafValues></_>
<_><internalNodes>0 -1 12 0.018463134765625</internalNodes><leafValues>-0.1116 0.4903</leafValues></_>
<_><internalNodes>0 -1 13 -0.057220458984375</internalNodes><leafValues>-0.5266 0.1375</leafValues></_>
<_><internalNodes>0 -1 14 0.104522705078125</internalNodes><leafValues>0.1161 -0.6414</leafValues></_>
<_><internalNodes>0 -1 15 0.246124267578125</internalNodes><leafValues>0.1059 -0.4849</leafValues></_>
<_><internalNodes>0 -1 16 0.006256103515625</internalNodes><leafValues>-0.1263 0.3584</leafValues></_>
<_><internalNodes>0 -1 17 -0.026580810546875</internalNodes><leafValues>0.2923 -0.1427</leafValues></_>
<_><internalNodes>0 -1 18 0.003875732421875</internalNodes><leafValues>-0.1001 0.3968</leafValues></_>
<_><internalNodes>0 -1 19 -0.006072998046875</internalNodes><leafValues>0.459 -0.0988</leafValues></_>
<_><internalNodes>0 -1 20 -0.262176513671875</internalNodes><leafValues>0.5538 -0.0569</leafValues></_>
<_><internalNodes>0 -1 21 -0.035369873046875</internalNodes><leafValues>0.1991 -0.2142</leafValues></_>
<_><internalNodes>0 -1 22 -0.014190673828125</internalNodes><leafValues>0.3673 -0.1132</leafValues></_>
<_><internalNodes>0 -1 23 0.027069091796875</internalNodes><leafValues>-0.1713 0.2775</leafValues></_>
<_><internalNodes>0 -1 24 0.055694580078125</internalNodes><leafValues>-0.1069 0.3254</leafValues></_>
<_><internalNodes>0 -1 25 0.005523681640625</internalNodes><leafValues>-0.0695 0.3062</leafValues></_>
<_><internalNodes>0 -1 26 -0.008026123046875</internalNodes><leafValues>0.1934 -0.1777</leafValues></_>
<_><internalNodes>0 -1 27 0.481658935546875</internalNodes><leafValues>0.0454 -0.7066</leafValues></_>
<_><internalNodes>0 -1 28 0.354400634765625</internalNodes><leafValues>-0.0789 0.386</leafValues></_>
<_><internalNodes>0 -1 29 0.078460693359375</internalNodes><leafValues>-0.081 0.3351</leafValues></_>
<_><internalNodes>0 -1 30 0.012542724609375</internalNodes><leafValues>0.0437 -0.571</leafValues></_>
<_><internalNodes>0 -1 31 0.000274658203125</internalNodes><leafValues>0.1106 -0.2309</leafValues></_>
<_><internalNodes>0 -1 32 0.254119873046875</internalNodes><leafValues>0.0425 -0.5677</leafValues></_>
<_><internalNodes>0 -1 33 -0.030487060546875</internalNodes><leafValues>0.4476 -0.0492</leafValues></_>
<_><internalNodes>0 -1 34 0.042083740234375</internalNodes><leafValues>-0.0684 0.3205</leafValues></_>
<_><internalNodes>0 -1 35 0.340789794921875</internalNodes><leafValues>0.0503 -0.3649</leafValues></_>
<_><internalNodes>0 -1 36 0.004364013671875</internalNodes><leafValues>-0.2019 0.1278</leafValues></_>
<_><internalNodes>0 -1 37 -0.137420654296875</internalNodes><leafValues>0.4585 -0.0361</leafValues></_>
<_><internalNodes>0 -1 38 0.029266357421875</internalNodes><leafValues>-0.1191 0.1983</leafValues></_>
<_><internalNodes>0 -1 39 -0.215118408203125</internalNodes><leafValues>0.3354 -0.0541</leafValues></_>
<_><internalNodes>0 -1 40 0.007415771484375</internalNodes><leafValues>0.0444 -0.4441</leafValues></_>
<_><internalNodes>0 -1 41 -0.000213623046875</internalNodes><leafValues>0.1033 -0.1547</leafValues></_>
<_><internalNodes>0 -1 42 -0.027984619140625</internalNodes><leafValues>0.2836 -0.0737</leafValues></_>
<_><internalNodes>0 -1 43 0.043243408203125</internalNodes><leafValues>-0.0616 0.377</leafValues></_>
<_><internalNodes>0 -1 44 -0.003631591796875</internalNodes><leafValues>0.1241 -0.132</leafValues></_>
<_><internalNodes>0 -1 45 0.022064208984375</internalNodes><leafValues>-0.0525 0.3236</leafValues></_>
<_><internalNodes>0 -1 46 -0.140289306640625</internalNodes><leafValues>-0.3995 0.0549</leafValues></_>
<_><internalNodes>0 -1 47 0.367279052734375</internalNodes><leafValues>0.0205 -0.6676</leafValues></_>
<_><internalNodes>0 -1 48 -0.007354736328125</internalNodes><leafValues>0.2002 -0.0869</leafValues></_>
<_><internalNodes>0 -1 49 -0.313201904296875</internalNodes><leafValues>-0.7691 0.0214</leafValues></_>
<_><internalNodes>0 -1 50 -0.004364013671875</internalNodes><leafValues>0.1179 -0.1518</leafValues></_>
<_><internalNodes>0 -1 51 0.023162841796875</internalNodes><leafValues>-0.1112 0.1495</leafValues></_>
<_><internalNodes>0 -1 52 -0.080108642578125</internalNodes><leafValues>-0.335 0.0604</leafValues></_>
<_><internalNodes>0 -1 53 -0.008331298828125</internalNodes><leafValues>-0.3935 0.0392</leafValues></_>
<_><internalNodes>0 -1 54 0.002349853515625</internalNodes><leafValues>-0.0787 0.2743</leafValues></_>
<_><internalNodes>0 -1 55 0.001617431640625</internalNodes><leafValues>-0.1088 0.1366</leafValues></_>
<_><internalNodes>0 -1 56 0.007476806640625</internalNodes><leafValues>-0.0722 0.2236</leafValues></_>
<_><internalNodes>0 -1 57 0.012237548828125</internalNodes><leafValues>-0.0531 0.3161</leafValues></_>
<_><internalNodes>0 -1 58 -0.073760986328125</internalNodes><leafValues>-0.4727 0.0351</leafValues></_>
<_><internalNodes>0 -1 59 -0.005950927734375</internalNodes><leafValues>0.1544 -0.1097</leafValues></_>
<_><internalNodes>0 -1 60 -0.257415771484375</internalNodes><leafValues>0.4663 -0.0346</leafValues></_>
<_><internalNodes>0 -1 61 0.002166748046875</internalNodes><leafValues>0.0341 -0.3441</leafValues></_>
<_><internalNodes>0 -1 62 -0.037628173828125</internalNodes><leafValues>0.2082 -0.077</leafValues></_>
<_><internalNodes>0 -1 63 0.008087158203125</internalNodes><leafValues>-0.0911 0.2297</leafValues></_>
<_><internalNodes>0 -1 64 0.005157470703125</internalNodes><leafValues>-0.0842 0.1627</leafValues></_>
<_><internalNodes>0 -1 65 0.098114013671875</internalNodes><leafValues>0.0476 -0.3431</leafValues></_>
<_><internalNodes>0 -1 66 0.254058837890625</internalNodes><leafValues>0.0459 -0.4787</leafValues></_>
<_><internalNodes>0 -1 67 -0.001495361328125</internalNodes><leafValues>0.1145 -0.1357</leafValues></_>
<_><internalNodes>0 -1 68 -0.023162841796875</internalNodes><leafValues>-0.4086 0.0321</leafValues></_>
<_><internalNodes>0 -1 69 -0.388336181640625</internalNodes><leafValues>-0.6307 0.0196</leafValues></_>
<_><internalNodes>0 -1 70 -0.004486083984375</internalNodes><leafValues>-0.3287 0.0398</leafValues></_>
<_><internalNodes>0 -1 71 0.002349853515625</internalNodes><leafValues>-0.1364 0.1153</leafValues></_>
<_><internalNodes>0 -1 72 -0.003509521484375</internalNodes><leafValues>0.1124 -0.1647</leafValues></_>
<_><internalNodes>0 -1 73 -0.080596923828125</internalNodes><leafValues>0.345 -0.0471</leafValues></_>
<_><internalNodes>0 -1 74 0.005340576171875</internalNodes><leafValues>-0.0872 0.1524</leafValues></_>
<_><internalNodes>0 -1 75 0.017730712890625</internalNodes><leafValues>-0.0712 0.1966</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>115</maxWeakCount><stageThreshold>0.38585</stageThreshold><weakClassifiers>
<_><internalNodes>1 2 76 0.229095458984375 0 -1 77 0.038116455078125 -2 -3 78 -0.074493408203125</internalNodes><leafValues>-0.1914 0.0406 0.2882 -0.1165</leafValues></_>
<_><internalNodes>1 2 79 -0.101776123046875 0 -1 80 -0.110809326171875 -2 -3 81 0.194732666015625</internalNodes><leafValues>-0.2375 0.164 -0.1823 0.113</leafValues></_>
<_><internalNodes>1 2 82 0.026702880859375 0 -1 83 0.004669189453125 -2 -3 84 -0.222442626953125</internalNodes><leafValues>-0.1687 0.1125 0.2329 -0.0367</leafValues></_>
<_><internalNodes>1 2 85 0.040618896484375 0 -1 86 0.165008544921875 -2 -3 87 -0.004608154296875</internalNodes><leafValues>-0.0454 0.1732 -0.0907 -0.2837</leafValues></_>
<_><internalNodes>1 2 88 0.235565185546875 0 -1 89 -0.096466064453125 -2 -3 90 0.070098876953125</internalNodes><leafValues>0.1665 -0.1257 -0.0565 0.2355</leafValues></_>
<_><internalNodes>1 2 91 0.004180908203125 0 -1 92 0.004058837890625 -2 -3 93 0.103912353515625</internalNodes><leafValues>-0.1323 0.1144 0.0655 0.2963</leafValues></_>
<_><internalNodes>1 2 94 -0.001251220703125 0 -1 95 0.018402099609375 -2 -3 96 0.005950927734375</internalNodes><leafValues>0.2252 -0.1492 -0.1134 0.1622</leafValues></_>
<_><internalNodes>1 2 97 -0.008392333984375 0 -1 98 0.053924560546875 -2 -3 99 0.123870849609375</internalNodes><leafValues>0.1721 -0.1494 -0.115 0.1117</leafValues></_>
<_><internalNodes>1 2 100 -0.256866455078125 0 -1 101 0.037750244140625 -2 -3 102 0.117218017578125</internalNodes><leafValues>-0.2832 -0.0498 0.067 -0.2071</leafValues></_>
<_><internalNodes>1 2 103 0.055084228515625 0 -1 104 0.262969970703125 -2 -3 105 0.036651611328125</internalNodes><leafValues>-0.1065 0.0816 -0.0636 0.1973</leafValues></_>
<_><internalNodes>1 2 106 0.007965087890625 0 -1 107 -0.285125732421875 -2 -3 108 0.072601318359375</internalNodes><leafValues>0.1617 -0.1017 0.1441 -0.1882</leafValues></_>
<_><internalNodes>1 2 109 -0.007171630859375 0 -1 110 0.003631591796875 -2 -3 111 -0.002716064453125</internalNodes><leafValues>0.1449 -0.2549 0.0929 -0.1138</leafValues></_>
<_><internalNodes>1 2 112 -0.004669189453125 0 -1 113 0.094024658203125 -2 -3 114 -0.005340576171875</internalNodes><leafValues>0.1463 -0.1698 0.118 -0.0906</leafValues></_>
<_><internalNodes>1 2 115 0.041229248046875 0 -1 116 0.170135498046875 -2 -3 117 0.073822021484375</internalNodes><leafValues>-0.1521 0.0557 -0.0006 0.1823</leafValues></_>
<_><internalNodes>1 2 118 -0.003753662109375 0 -1 119 0.216033935546875 -2 -3 120 -0.007110595703125</internalNodes><leafValues>-0.2993 -0.1096 0.1786 -0.0112</leafValues></_>
<_><internalNodes>1 2 121 -0.006744384765625 0 -1 122 -0.026275634765625 -2 -3 123 0.003631591796875</internalNodes><leafValues>-0.1574 0.2608 -0.0703 0.0861</leafValues></_>
<_><internalNodes>1 2 124 -0.291656494140625 0 -1 125 -0.203765869140625 -2 -3 126 0.000274658203125</internalNodes><leafValues>-0.0263 -0.2572 -0.0994 0.0643</leafValues></_>
<_><internalNodes>1 2 127 -0.003814697265625 0 -1 128 0.381805419921875 -2 -3 129 0.045745849609375</internalNodes><leafValues>-0.2779 0.0995 -0.0389 0.103</leafValues></_>
<_><internalNodes>1 2 130 0.004302978515625 0 -1 131 0.006988525390625 -2 -3 132 0.611968994140625</internalNodes><leafValues>-0.0304 0.1272 -0.2773 0.0836</leafValues></_>
<_><internalNodes>1 2 133 0.069122314453125 0 -1 134 -0.001861572265625 -2 -3 135 0.180023193359375</internalNodes><leafValues>0.1465 -0.0141 -0.2205 0.1136</leafValues></_>
<_><internalNodes>1 2 136 0.009735107421875 0 -1 137 0.012908935546875 -2 -3 138 -0.017425537109375</internalNodes><leafValues>-0.115 0.0867 0.1836 -0.0585</leafValues></_>
<_><internalNodes>1 2 139 0.001373291015625 0 -1 140 -0.294891357421875 -2 -3 141 -0.031646728515625</internalNodes><leafValues>0.1064 -0.119 -0.0697 0.1069</leafValues></_>
<_><internalNodes>1 2 142 0.002288818359375 0 -1 143 -0.003631591796875 -2 -3 144 0.081451416015625</internalNodes><leafValues>0.1351 -0.016 -0.2649 -0.0607</leafValues></_>
<_><internalNodes>1 2 145 -0.173553466796875 0 -1 146 0.252960205078125 -2 -3 147 -0.183441162109375</internalNodes><leafValues>0.2128 -0.285 -0.2553 -0.0061</leafValues></_>
<_><internalNodes>1 2 148 0.075469970703125 0 -1 149 0.038177490234375 -2 -3 150 0.189788818359375</internalNodes><leafValues>-0.0274 0.1255 -0.2291 0.032</leafValues></_>
<_><internalNodes>1 2 151 0.024322509765625 0 -1 152 0.003692626953125 -2 -3 153 0.093780517578125</internalNodes><leafValues>0.0332 -0.2007 -0.2698 0.0909</leafValues></_>
<_><internalNodes>1 2 154 0.080535888671875 0 -1 155 -0.085296630859375 -2 -3 156 0.048675537109375</internalNodes><leafValues>0.0689 -0.0966 0.1786 -0.1081</leafValues></_>
<_><internalNodes>1 2 157 0.009185791015625 0 -1 158 0.102142333984375 -2 -3 159 0.063262939453125</internalNodes><leafValues>0.042 -0.1683 -0.2773 -0.0535</leafValues></_>
<_><internalNodes>1 2 160 0.003448486328125 0 -1 161 0.004364013671875 -2 -3 162 -0.057952880859375</internalNodes><leafValues>-0.0967 0.0858 -0.0594 0.1529</leafValues></_>
<_><internalNodes>1 2 163 -0.044097900390625 0 -1 164 0.075103759765625 -2 -3 165 -0.016510009765625</internalNodes><leafValues>-0.3505 -0.104 -0.2709 0.029</leafValues></_>
<_><internalNodes>1 2 166 -0.039398193359375 0 -1 167 0.050445556640625 -2 -3 168 -0.000946044921875</internalNodes><leafValues>-0.2406 0.0903 0.0881 -0.0344</leafValues></_>
<_><internalNodes>1 2 169 -0.020721435546875 0 -1 170 0.316253662109375 -2 -3 171 -0.001373291015625</internalNodes><leafValues>-0.2752 -0.0716 0.0786 -0.048</leafValues></_>
<_><internalNodes>1 2 172 -0.187103271484375 0 -1 173 -0.060455322265625 -2 -3 174 0.879791259765625</internalNodes><leafValues>0.1592 -0.24 -0.0109 0.1914</leafValues></_>
<_><internalNodes>1 2 175 0.426544189453125 0 -1 176 -0.081939697265625 -2 -3 177 -0.429901123046875</internalNodes><leafValues>-0.1782 0.0286 -0.072 -0.3344</leafValues></_>
<_><internalNodes>1 2 178 -0.020050048828125 0 -1 179 0.077972412109375 -2 -3 180 -0.002410888671875</internalNodes><leafValues>-0.2307 -0.0036 0.1104 -0.0208</leafValues></_>
<_><internalNodes>1 2 181 -0.003936767578125 0 -1 182 0.335052490234375 -2 -3 183 -0.262054443359375</internalNodes><leafValues>-0.2866 -0.0204 -0.1908 0.0301</leafValues></_>
<_><internalNodes>1 2 184 -0.060943603515625 0 -1 185 -0.142181396484375 -2 -3 186 0.015289306640625</internalNodes><leafValues>-0.0687 0.1862 -0.071 0.0497</leafValues></_>
<_><internalNodes>1 2 187 -0.009429931640625 0 -1 188 -0.061126708984375 -2 -3 189 -0.019195556640625</internalNodes><leafValues>-0.302 0.1217 0.0148 -0.119</leafValues></_>
<_><internalNodes>1 2 190 -0.004669189453125 0 -1 191 -0.128021240234375 -2 -3 192 -0.075103759765625</internalNodes><leafValues>0.0711 -0.2324 -0.1864 0.0331</leafValues></_>
<_><internalNodes>1 2 193 0.005828857421875 0 -1 194 -0.003936767578125 -2 -3 195 -0.082000732421875</internalNodes><leafValues>0.1288 -0.0137 0.0139 -0.2542</leafValues></_>
<_><internalNodes>1 2 196 -0.049163818359375 0 -1 197 -0.126617431640625 -2 -3 198 0.038604736328125</internalNodes><leafValues>-0.0844 0.11 -0.134 0.0434</leafValues></_>
<_><internalNodes>1 2 199 -0.000701904296875 0 -1 200 0.018402099609375 -2 -3 201 0.018890380859375</internalNodes><leafValues>0.0666 -0.2034 -0.1522 0.0085</leafValues></_>
<_><internalNodes>1 2 202 -0.245880126953125 0 -1 203 -0.014312744140625 -2 -3 204 0.041412353515625</internalNodes><leafValues>-0.0077 -0.2334 0.0437 -0.0937</leafValues></_>
<_><internalNodes>1 2 205 0.044219970703125 0 -1 206 0.004669189453125 -2 -3 207 0.243560791015625</internalNodes><leafValues>-0.1125 0.0512 0.1499 -0.0941</leafValues></_>
<_><internalNodes>1 2 208 -0.276885986328125 0 -1 209 0.478363037109375 -2 -3 210 0.073760986328125</internalNodes><leafValues>-0.3587 -0.0286 -0.0073 0.1614</leafValues></_>
<_><internalNodes>1 2 211 -0.014007568359375 0 -1 212 0.096649169921875 -2 -3 213 -0.010711669921875</internalNodes><leafValues>-0.3544 -0.0885 0.1249 -0.015</leafValues></_>
<_><internalNodes>1 2 214 -0.000885009765625 0 -1 215 -0.029144287109375 -2 -3 216 -0.088287353515625</internalNodes><leafValues>-0.0207 -0.2115 -0.1015 0.0482</leafValues></_>
<_><internalNodes>1 2 217 -0.003570556640625 0 -1 218 0.005706787109375 -2 -3 219 -0.040130615234375</internalNodes><leafValues>0.0202 0.2195 0.0125 -0.0945</leafValues></_>
<_><internalNodes>1 2 220 0.117584228515625 0 -1 221 -0.019012451171875 -2 -3 222 0.049896240234375</internalNodes><leafValues>0.1513 -0.003 -0.0527 -0.3026</leafValues></_>
<_><internalNodes>1 2 223 -0.022308349609375 0 -1 224 0.100555419921875 -2 -3 225 0.054901123046875</internalNodes><leafValues>-0.232 0.0088 -0.0308 0.1067</leafValues></_>
<_><internalNodes>1 2 226 0.007965087890625 0 -1 227 0.028167724609375 -2 -3 228 -0.086334228515625</internalNodes><leafValues>-0.0172 -0.2831 -0.2317 0.134</leafValues></_>
<_><internalNodes>1 2 229 0.042266845703125 0 -1 230 -0.007598876953125 -2 -3 231 0.106658935546875</internalNodes><leafValues>-0.2229 0.0215 -0.2439 0.2044</leafValues></_>
<_><internalNodes>1 2 232 0.005035400390625 0 -1 233 0.003753662109375 -2 -3 234 -0.073699951171875</internalNodes><leafValues>-0.0489 0.0529 -0.1614 0.2172</leafValues></_>
<_><internalNodes>1 2 235 -0.459930419921875 0 -1 236 0.066986083984375 -2 -3 237 0.096343994140625</internalNodes><leafValues>-0.302 -0.0282 0.0214 -0.2481</leafValues></_>
<_><internalNodes>1 2 238 0.003143310546875 0 -1 239 -0.029266357421875 -2 -3 240 0.022552490234375</internalNodes><leafValues>0.0524 -0.0678 0.0924 -0.2959</leafValues></_>
<_><internalNodes>1 2 241 -0.010406494140625 0 -1 242 0.236785888671875 -2 -3 243 0.014984130859375</internalNodes><leafValues>-0.2759 0.0583 0.0203 -0.2212</leafValues></_>
<_><internalNodes>1 2 244 0.002471923828125 0 -1 245 0.009613037109375 -2 -3 246 0.298980712890625</internalNodes><leafValues>-0.1022 0.0093 0.1203 -0.1521</leafValues></_>
<_><internalNodes>1 2 247 -0.076568603515625 0 -1 248 -0.537322998046875 -2 -3 249 -0.069976806640625</internalNodes><leafValues>0.0721 -0.3624 -0.1316 0.0309</leafValues></_>
<_><internalNodes>1 2 250 -0.060028076171875 0 -1 251 0.016815185546875 -2 -3 252 -0.405181884765625</internalNodes><leafValues>-0.0766 -0.2425 -0.2352 0.0271</leafValues></_>
<_><internalNodes>1 2 253 0.000457763671875 0 -1 254 0.007171630859375 -2 -3 255 0.007049560546875</internalNodes><leafValues>-0.0617 0.0712 -0.0048 0.1332</leafValues></_>
<_><internalNodes>1 2 256 0.001739501953125 0 -1 257 -0.013519287109375 -2 -3 258 -0.002655029296875</internalNodes><leafValues>0.0778 -0.0641 -0.1064 0.0956</leafValues></_>
<_><internalNodes>1 2 259 0.005279541015625 0 -1 260 -0.270416259765625 -2 -3 261 -0.349090576171875</internalNodes><leafValues>-0.2001 0.019 -0.0427 -0.3259</leafValues></_>
<_><internalNodes>1 2 262 0.005645751953125 0 -1 263 0.011688232421875 -2 -3 264 0.131195068359375</internalNodes><leafValues>-0.0851 0.0217 0.1097 -0.1097</leafValues></_>
<_><internalNodes>1 2 265 0.055816650390625 0 -1 266 -0.004425048828125 -2 -3 267 0.232940673828125</internalNodes><leafValues>-0.1604 0.026 -0.3221 -0.0658</leafValues></_>
<_><internalNodes>1 2 268 0.034454345703125 0 -1 94 0.002532958984375 -2 -3 269 0.029937744140625</internalNodes><leafValues>-0.0066 0.1376 -0.0243 -0.3134</leafValues></_>
<_><internalNodes>1 2 270 0.005279541015625 0 -1 271 -0.240081787109375 -2 -3 272 0.170623779296875</internalNodes><leafValues>-0.2018 0.0191 -0.3119 -0.0191</leafValues></_>
<_><internalNodes>1 2 273 0.002532958984375 0 -1 274 -0.070465087890625 -2 -3 275 0.488677978515625</internalNodes><leafValues>0.0928 -0.0969 0.0121 0.172</leafValues></_>
<_><internalNodes>1 2 276 -0.001251220703125 0 -1 277 0.154815673828125 -2 -3 278 0.000396728515625</internalNodes><leafValues>-0.09 -0.4105 -0.0359 0.0688</leafValues></_>
<_><internalNodes>1 2 279 0.136566162109375 0 -1 280 0.259002685546875 -2 -3 281 -0.072357177734375</internalNodes><leafValues>0.0188 -0.1548 0.137 -0.2917</leafValues></_>
<_><internalNodes>1 2 282 0.005096435546875 0 -1 283 -0.001800537109375 -2 -3 284 -0.042205810546875</internalNodes><leafValues>0.026 -0.0799 -0.2589 0.0858</leafValues></_>
<_><internalNodes>1 2 285 -0.003082275390625 0 -1 286 -0.142791748046875 -2 -3 287 -0.586822509765625</internalNodes><leafValues>-0.0539 -0.2518 -0.3067 0.0183</leafValues></_>
<_><internalNodes>1 2 288 0.005950927734375 0 -1 289 0.012298583984375 -2 -3 290 0.700653076171875</internalNodes><leafValues>-0.0051 0.2049 -0.2649 0.4489</leafValues></_>
<_><internalNodes>1 2 291 -0.037933349609375 0 -1 292 -0.035125732421875 -2 -3 293 -0.047637939453125</internalNodes><leafValues>0.2646 -0.2699 0.0931 -0.0128</leafValues></_>
<_><internalNodes>1 2 294 -0.004913330078125 0 -1 295 0.121185302734375 -2 -3 296 -0.008148193359375</internalNodes><leafValues>0.1289 -0.0503 0.0603 -0.0762</leafValues></_>
<_><internalNodes>1 2 297 0.000274658203125 0 -1 298 0.046539306640625 -2 -3 299 -0.022491455078125</internalNodes><leafValues>-0.1103 0.059 -0.1315 0.0637</leafValues></_>
<_><internalNodes>1 2 300 -0.381927490234375 0 -1 301 0.000457763671875 -2 -3 302 0.015533447265625</internalNodes><leafValues>-0.2733 -0.0601 -0.0554 0.0558</leafValues></_>
<_><internalNodes>1 2 303 0.006805419921875 0 -1 304 0.626312255859375 -2 -3 305 0.032135009765625</internalNodes><leafValues>0.0178 -0.2347 -0.3078 -0.0554</leafValues></_>
<_><internalNodes>1 2 259 -0.003631591796875 0 -1 306 0.071075439453125 -2 -3 307 0.001129150390625</internalNodes><leafValues>-0.2484 -0.0548 0.0247 -0.1125</leafValues></_>
<_><internalNodes>1 2 308 -0.337493896484375 0 -1 309 -0.011138916015625 -2 -3 310 -0.220733642578125</internalNodes><leafValues>-0.2742 -0.0623 0.1088 -0.004</leafValues></_>
<_><internalNodes>1 2 311 0.002716064453125 0 -1 312 -0.004425048828125 -2 -3 313 -0.085235595703125</internalNodes><leafValues>0.063 -0.0498 -0.2011 0.0952</leafValues></_>
<_><internalNodes>1 2 314 -0.342498779296875 0 -1 315 -0.017913818359375 -2 -3 316 -0.004974365234375</internalNodes><leafValues>-0.3511 -0.0456 0.0529 -0.0313</leafValues></_>
<_><internalNodes>1 2 317 0.009490966796875 0 -1 318 -0.058441162109375 -2 -3 319 -0.247100830078125</internalNodes><leafValues>0.1521 -0.0086 0.0002 -0.3414</leafValues></_>
<_><internalNodes>1 2 320 -0.060821533203125 0 -1 321 0.126495361328125 -2 -3 322 0.014984130859375</internalNodes><leafValues>0.1673 -0.0648 -0.0893 0.0359</leafValues></_>
<_><internalNodes>1 2 323 -0.190338134765625 0 -1 324 -0.100555419921875 -2 -3 325 -0.027618408203125</internalNodes><leafValues>0.1355 -0.2213 -0.3134 0.0158</leafValues></_>
<_><internalNodes>1 2 326 0.033843994140625 0 -1 327 0.006927490234375 -2 -3 328 -0.006744384765625</internalNodes><leafValues>-0.0521 0.056 0.1547 0.0171</leafValues></_>
<_><internalNodes>1 2 329 -0.007659912109375 0 -1 330 -0.021148681640625 -2 -3 331 0.017425537109375</internalNodes><leafValues>0.1295 -0.0148 -0.1159 0.0325</leafValues></_>
<_><internalNodes>1 2 332 -0.048980712890625 0 -1 333 0.390899658203125 -2 -3 334 -0.000335693359375</internalNodes><leafValues>-0.192 0.2707 0.0653 -0.0291</leafValues></_>
<_><internalNodes>1 2 335 0.006134033203125 0 -1 336 -0.015594482421875 -2 -3 337 -0.046844482421875</internalNodes><leafValues>0.0908 -0.0174 0.0717 -0.1427</leafValues></_>
<_><internalNodes>1 2 338 0.009613037109375 0 -1 339 0.071563720703125 -2 -3 340 -0.159637451171875</internalNodes><leafValues>-0.0123 0.0967 0.0248 -0.2096</leafValues></_>
<_><internalNodes>1 2 341 0.600189208984375 0 -1 342 0.020416259765625 -2 -3 343 0.082977294921875</internalNodes><leafValues>-0.003 0.1384 -0.2414 0.1088</leafValues></_>
<_><internalNodes>1 2 344 0.027069091796875 0 -1 345 0.285064697265625 -2 -3 346 -0.117156982421875</internalNodes><leafValues>0.0154 -0.1605 0.0681 -0.2844</leafValues></_>
<_><internalNodes>1 2 347 0.272369384765625 0 -1 348 -0.005279541015625 -2 -3 349 0.001678466796875</internalNodes><leafValues>0.0815 -0.0112 -0.2683 -0.0236</leafValues></_>
<_><internalNodes>1 2 350 -0.000701904296875 0 -1 351 -0.212188720703125 -2 -3 352 0.002655029296875</internalNodes><leafValues>-0.1252 0.0701 -0.0609 0.1316</leafValues></_>
<_><internalNodes>1 2 353 -0.062408447265625 0 -1 354 0.034271240234375 -2 -3 355 0.031524658203125</internalNodes><leafValues>-0.2338 0.0774 0.0166 -0.2177</leafValues></_>
<_><internalNodes>1 2 356 0.157867431640625 0 -1 357 -0.169342041015625 -2 -3 358 -0.516510009765625</internalNodes><leafValues>0.112 -0.0597 -0.1786 0.0664</leafValues></_>
<_><internalNodes>1 2 359 -0.006927490234375 0 -1 360 0.063690185546875 -2 -3 361 0.026763916015625</internalNodes><leafValues>0.1715 -0.1566 -0.0007 -0.1604</leafValues></_>
<_><internalNodes>1 2 362 0.258331298828125 0 -1 363 0.006439208984375 -2 -3 364 -0.139678955078125</internalNodes><leafValues>0.0262 -0.0989 -0.0311 -0.3538</leafValues></_>
<_><internalNodes>1 2 365 0.073333740234375 0 -1 366 0.062103271484375 -2 -3 367 0.204986572265625</internalNodes><leafValues>0.0118 -0.3792 -0.3093 -0.045</leafValues></_>
<_><internalNodes>1 2 368 0.004486083984375 0 -1 369 -0.047454833984375 -2 -3 370 0.047027587890625</internalNodes><leafValues>0.062 -0.0613 0.1032 -0.0778</leafValues></_>
<_><internalNodes>1 2 371 0.006866455078125 0 -1 372 0.018707275390625 -2 -3 373 0.134185791015625</internalNodes><leafValues>-0.0062 0.1009 -0.1948 0.0305</leafValues></_>
<_><internalNodes>1 2 374 -0.005828857421875 0 -1 375 -0.094512939453125 -2 -3 376 -0.016082763671875</internalNodes><leafValues>0.0234 -0.1981 -0.057 0.0423</leafValues></_>
<_><internalNodes>1 2 377 -0.015838623046875 0 -1 378 -0.071319580078125 -2 -3 379 -0.037506103515625</internalNodes><leafValues>0.1563 -0.0069 -0.235 -0.0166</leafValues></_>
<_><internalNodes>1 2 380 -0.002288818359375 0 -1 381 0.046417236328125 -2 -3 382 0.012359619140625</internalNodes><leafValues>-0.2493 -0.0163 -0.018 0.0822</leafValues></_>
<_><internalNodes>1 2 383 -0.057220458984375 0 -1 384 0.149139404296875 -2 -3 385 0.047027587890625</internalNodes><leafValues>0.1366 -0.0648 0.0109 -0.0956</leafValues></_>
<_><internalNodes>1 2 386 -0.020233154296875 0 -1 387 -0.086822509765625 -2 -3 388 -0.017242431640625</internalNodes><leafValues>0.1702 -0.2134 0.105 -0.0093</leafValues></_>
<_><internalNodes>1 2 389 0.003326416015625 0 -1 390 -0.037506103515625 -2 -3 391 0.003753662109375</internalNodes><leafValues>0.0331 -0.0999 -0.0283 0.0795</leafValues></_>
<_><internalNodes>1 2 392 0.000335693359375 0 -1 393 0.034271240234375 -2 -3 394 0.001922607421875</internalNodes><leafValues>-0.0965 0.0616 0.0699 -0.0369</leafValues></_>
<_><internalNodes>1 2 395 0.531524658203125 0 -1 396 0.010040283203125 -2 -3 397 -0.187469482421875</internalNodes><leafValues>-0.024 0.0656 0.1375 -0.2379</leafValues></_>
<_><internalNodes>1 2 398 -0.066070556640625 0 -1 399 0.142669677734375 -2 -3 400 -0.000762939453125</internalNodes><leafValues>-0.3137 0.2473 0.0546 -0.0289</leafValues></_>
<_><internalNodes>1 2 401 0.088409423828125 0 -1 402 0.003631591796875 -2 -3 403 -0.414581298828125</internalNodes><leafValues>0.0225 -0.1352 0.3571 -0.1918</leafValues></_>
<_><internalNodes>1 2 404 -0.003997802734375 0 -1 405 0.100372314453125 -2 -3 406 0.024322509765625</internalNodes><leafValues>0.0572 -0.1138 -0.0847 0.0491</leafValues></_>
<_><internalNodes>1 2 407 0.469879150390625 0 -1 408 0.000518798828125 -2 -3 409 0.006805419921875</internalNodes><leafValues>-0.0332 0.0413 -0.318 0.2683</leafValues></_>
<_><internalNodes>1 2 410 -0.003204345703125 0 -1 411 -0.083160400390625 -2 -3 412 0.109344482421875</internalNodes><leafValues>-0.1946 0.1635 -0.0054 -0.2225</leafValues></_>
<_><internalNodes>1 2 413 -0.007049560546875 0 -1 414 -0.003265380859375 -2 -3 415 -0.010650634765625</internalNodes><leafValues>-0.0919 -0.3316 -0.1421 0.0172</leafValues></_>
<_><internalNodes>1 2 416 -0.038909912109375 0 -1 417 -0.573516845703125 -2 -3 418 -0.083038330078125</internalNodes><leafValues>0.2172 0.0308 0.0417 -0.0684</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>166</maxWeakCount><stageThreshold>-0.1324</stageThreshold><weakClassifiers>
<_><internalNodes>1 2 419 -0.243194580078125 0 -1 420 -0.397064208984375 -2 -3 421 -0.242095947265625</internalNodes><leafValues>0.2446 -0.0079 0.0744 -0.1418</leafValues></_>
<_><internalNodes>1 2 422 -0.004302978515625 0 -1 423 -0.053619384765625 -2 -3 424 -0.022064208984375</internalNodes><leafValues>-0.275 -0.0639 0.1645 -0.0516</leafValues></_>
<_><internalNodes>1 2 425 0.015472412109375 0 -1 426 -0.023468017578125 -2 -3 427 0.055938720703125</internalNodes><leafValues>-0.1461 0.1005 -0.2027 -0.0015</leafValues></_>
<_><internalNodes>1 2 428 -0.125579833984375 0 -1 429 -0.072418212890625 -2 -3 430 0.100189208984375</internalNodes><leafValues>-0.2335 0.1041 -0.2168 -0.0524</leafValues></_>
<_><internalNodes>1 2 431 -0.281402587890625 0 -1 432 0.050872802734375 -2 -3 433 -0.326568603515625</internalNodes><leafValues>-0.2824 -0.0445 0.1325 -0.0436</leafValues></_>
<_><internalNodes>1 2 434 -0.004486083984375 0 -1 435 0.028778076171875 -2 -3 436 -0.063812255859375</internalNodes><leafValues>-0.2026 0.0927 -0.1808 0.072</leafValues></_>
<_><internalNodes>1 2 437 -0.003936767578125 0 -1 438 -0.032867431640625 -2 -3 439 0.001861572265625</internalNodes><leafValues>-0.0027 -0.2908 0.0522 -0.1466</leafValues></_>
<_><internalNodes>1 2 440 -0.060943603515625 0 -1 441 0.036529541015625 -2 -3 442 0.010162353515625</internalNodes><leafValues>0.0623 0.2928 -0.0617 0.1432</leafValues></_>
<_><internalNodes>1 2 443 -0.006866455078125 0 -1 444 -0.016754150390625 -2 -3 445 -0.011077880859375</internalNodes><leafValues>-0.0038 0.2967 0.1109 -0.0681</leafValues></_>
<_><internalNodes>1 2 446 -0.006500244140625 0 -1 447 -0.062042236328125 -2 -3 448 0.002410888671875</internalNodes><leafValues>-0.125 -0.2721 0.0558 -0.1942</leafValues></_>
<_><internalNodes>1 2 449 -0.055328369140625 0 -1 450 0.025360107421875 -2 -3 451 0.046539306640625</internalNodes><leafValues>-0.1167 0.2105 -0.0633 0.1169</leafValues></_>
<_><internalNodes>1 2 452 0.010650634765625 0 -1 453 0.020233154296875 -2 -3 454 -0.271575927734375</internalNodes><leafValues>-0.012 0.1793 -0.0944 -0.27</leafValues></_>
<_><internalNodes>1 2 455 -0.001739501953125 0 -1 456 0.075164794921875 -2 -3 457 0.133087158203125</internalNodes><leafValues>-0.2192 0.0831 0.0499 -0.1714</leafValues></_>
<_><internalNodes>1 2 458 -0.205169677734375 0 -1 459 0.147918701171875 -2 -3 460 -0.080413818359375</internalNodes><leafValues>-0.2687 -0.0162 -0.1751 0.0448</leafValues></_>
<_><internalNodes>1 2 461 -0.007843017578125 0 -1 462 -0.010833740234375 -2 -3 463 0.102752685546875</internalNodes><leafValues>0.1592 -0.0397 -0.0786 0.1361</leafValues></_>
<_><internalNodes>1 2 464 -0.028594970703125 0 -1 465 0.272064208984375 -2 -3 466 0.005157470703125</internalNodes><leafValues>0.1193 -0.195 -0.1106 0.0388</leafValues></_>
<_><internalNodes>1 2 467 0.181854248046875 0 -1 468 0.079132080078125 -2 -3 469 -0.001678466796875</internalNodes><leafValues>-0.0981 0.0455 0.2414 0.0258</leafValues></_>
<_><internalNodes>1 2 470 -0.009002685546875 0 -1 471 0.327178955078125 -2 -3 472 -0.270721435546875</internalNodes><leafValues>-0.2381 0.0607 -0.1684 0.0426</leafValues></_>
<_><internalNodes>1 2 473 0.001129150390625 0 -1 474 -0.000640869140625 -2 -3 475 0.047760009765625</internalNodes><leafValues>0.0759 -0.0623 -0.1461 -0.3473</leafValues></_>
<_><internalNodes>1 2 476 0.005462646484375 0 -1 477 0.121368408203125 -2 -3 478 0.241058349609375</internalNodes><leafValues>0.044 -0.1659 -0.2053 0.0457</leafValues></_>
<_><internalNodes>1 2 479 -0.007659912109375 0 -1 480 0.071685791015625 -2 -3 481 0.001251220703125</internalNodes><leafValues>-0.1973 0.1148 -0.0026 0.1296</leafValues></_>
<_><internalNodes>1 2 482 0.007598876953125 0 -1 483 0.002960205078125 -2 -3 484 -0.561065673828125</internalNodes><leafValues>-0.0178 0.1082 0.066 -0.2082</leafValues></_>
<_><internalNodes>1 2 485 -0.005096435546875 0 -1 486 0.296539306640625 -2 -3 487 -0.043914794921875</internalNodes><leafValues>-0.2709 -0.0439 -0.1988 0.031</leafValues></_>
<_><internalNodes>1 2 488 0.004180908203125 0 -1 489 -0.006744384765625 -2 -3 490 0.023651123046875</internalNodes><leafValues>0.0795 -0.0583 0.0213 0.205</leafValues></_>
<_><internalNodes>1 2 491 0.007293701171875 0 -1 492 -0.271697998046875 -2 -3 493 -0.011993408203125</internalNodes><leafValues>-0.1662 0.0378 -0.3478 -0.1561</leafValues></_>
<_><internalNodes>1 2 494 -0.008697509765625 0 -1 495 -0.010406494140625 -2 -3 496 -0.014373779296875</internalNodes><leafValues>-0.163 0.149 0.1168 -0.0661</leafValues></_>
<_><internalNodes>1 2 497 0.004364013671875 0 -1 498 0.003143310546875 -2 -3 499 -0.032440185546875</internalNodes><leafValues>-0.0606 0.1078 -0.0198 0.1855</leafValues></_>
<_><internalNodes>1 2 500 0.003387451171875 0 -1 501 0.011932373046875 -2 -3 502 -0.011871337890625</internalNodes><leafValues>0.054 -0.1192 -0.0357 -0.226</leafValues></_>
<_><internalNodes>1 2 503 -0.073516845703125 0 -1 504 0.030426025390625 -2 -3 505 -0.013580322265625</internalNodes><leafValues>-0.1769 0.2297 0.1082 -0.0206</leafValues></_>
<_><internalNodes>1 2 64 0.011383056640625 0 -1 506 0.007415771484375 -2 -3 507 -0.243011474609375</internalNodes><leafValues>-0.1076 0.0653 -0.2545 0.1134</leafValues></_>
<_><internalNodes>1 2 508 -0.004608154296875 0 -1 509 0.003326416015625 -2 -3 510 0.004486083984375</internalNodes><leafValues>0.0848 -0.1939 -0.104 0.031</leafValues></_>
<_><internalNodes>1 2 511 -0.003936767578125 0 -1 512 0.005096435546875 -2 -3 513 -0.093536376953125</internalNodes><leafValues>-0.1688 -0.4064 -0.2808 0.0248</leafValues></_>
<_><internalNodes>1 2 514 -0.000213623046875 0 -1 515 -0.023345947265625 -2 -3 516 -0.085357666015625</internalNodes><leafValues>0.1163 -0.017 0.1284 -0.0954</leafValues></_>
<_><internalNodes>1 2 517 0.130950927734375 0 -1 518 0.041717529296875 -2 -3 519 -0.089019775390625</internalNodes><leafValues>-0.0624 0.0682 0.2515 0.0254</leafValues></_>
<_><internalNodes>1 2 520 -0.034515380859375 0 -1 521 0.066680908203125 -2 -3 522 0.000457763671875</internalNodes><leafValues>-0.2165 0.2258 -0.0617 0.055</leafValues></_>
<_><internalNodes>1 2 523 -0.003387451171875 0 -1 524 0.008758544921875 -2 -3 525 -0.005096435546875</internalNodes><leafValues>-0.1844 0.0142 0.1137 -0.0119</leafValues></_>
<_><internalNodes>1 2 526 -0.022491455078125 0 -1 527 -0.303253173828125 -2 -3 528 -0.026153564453125</internalNodes><leafValues>-0.1814 0.1149 0.059 -0.0806</leafValues></_>
<_><internalNodes>1 2 529 0.002777099609375 0 -1 530 -0.012481689453125 -2 -3 531 -0.051116943359375</internalNodes><leafValues>-0.133 0.0379 0.1552 -0.2035</leafValues></_>
<_><internalNodes>1 2 532 -0.112640380859375 0 -1 533 -0.026031494140625 -2 -3 534 0.080841064453125</internalNodes><leafValues>0.0966 -0.1968 0.0397 -0.1452</leafValues></_>
<_><internalNodes>1 2 535 -0.054412841796875 0 -1 536 -0.149993896484375 -2 -3 537 0.017303466796875</internalNodes><leafValues>-0.0524 -0.2968 -0.007 0.1535</leafValues></_>
<_><internalNodes>1 2 538 -0.002227783203125 0 -1 539 0.121673583984375 -2 -3 540 0.036712646484375</internalNodes><leafValues>-0.2412 -0.0641 -0.0067 0.1321</leafValues></_>
<_><internalNodes>1 2 541 0.001861572265625 0 -1 542 0.002716064453125 -2 -3 543 0.037445068359375</internalNodes><leafValues>-0.0046 0.1229 -0.2207 -0.0256</leafValues></_>
<_><internalNodes>1 2 544 -0.038848876953125 0 -1 545 0.092315673828125 -2 -3 546 -0.102874755859375</internalNodes><leafValues>-0.2119 -0.0269 -0.1343 0.0386</leafValues></_>
<_><internalNodes>1 2 547 -0.000152587890625 0 -1 548 0.149261474609375 -2 -3 549 -0.179901123046875</internalNodes><leafValues>0.062 -0.1851 0.0824 -0.0949</leafValues></_>
<_><internalNodes>1 2 550 -0.223480224609375 0 -1 551 0.171478271484375 -2 -3 552 -0.075103759765625</internalNodes><leafValues>-0.2589 -0.0564 -0.1123 0.0407</leafValues></_>
<_><internalNodes>1 2 553 0.050994873046875 0 -1 554 -0.019622802734375 -2 -3 555 -0.099945068359375</internalNodes><leafValues>0.1058 -0.0604 -0.1161 0.1244</leafValues></_>
<_><internalNodes>1 2 556 0.030914306640625 0 -1 557 -0.003082275390625 -2 -3 558 -0.211456298828125</internalNodes><leafValues>0.1034 -0.008 -0.0739 -0.2308</leafValues></_>
<_><internalNodes>1 2 559 0.005584716796875 0 -1 560 0.231475830078125 -2 -3 561 -0.300628662109375</internalNodes><leafValues>0.0224 -0.2269 0.169 -0.2579</leafValues></_>
<_><internalNodes>1 2 562 -0.004913330078125 0 -1 563 -0.004608154296875 -2 -3 564 -0.004730224609375</internalNodes><leafValues>0.1569 -0.0163 0.0659 -0.0637</leafValues></_>
<_><internalNodes>1 2 565 0.005645751953125 0 -1 566 -0.002410888671875 -2 -3 567 -0.190948486328125</internalNodes><leafValues>0.0757 -0.0238 -0.0715 -0.3063</leafValues></_>
<_><internalNodes>1 2 568 0.018280029296875 0 -1 569 -0.046722412109375 -2 -3 570 -0.075469970703125</internalNodes><leafValues>0.0651 -0.1321 -0.0998 0.0682</leafValues></_>
<_><internalNodes>1 2 571 -0.154876708984375 0 -1 572 -0.256439208984375 -2 -3 573 0.068756103515625</internalNodes><leafValues>0.1972 -0.1651 -0.0456 0.0566</leafValues></_>
<_><internalNodes>1 2 574 0.095672607421875 0 -1 575 -0.160491943359375 -2 -3 576 -0.102264404296875</internalNodes><leafValues>-0.2117 0.0175 -0.0294 -0.317</leafValues></_>
<_><internalNodes>1 2 577 0.020111083984375 0 -1 578 0.000579833984375 -2 -3 579 0.125213623046875</internalNodes><leafValues>-0.036 0.0749 -0.1609 0.0683</leafValues></_>
<_><internalNodes>1 2 580 -0.007232666015625 0 -1 581 -0.243865966796875 -2 -3 582 -0.023895263671875</internalNodes><leafValues>-0.2369 0.1075 0.089 -0.0561</leafValues></_>
<_><internalNodes>1 2 583 -0.022308349609375 0 -1 584 -0.011444091796875 -2 -3 585 0.137359619140625</internalNodes><leafValues>0.1217 -0.1353 0.0813 -0.1319</leafValues></_>
<_><internalNodes>1 2 586 0.300506591796875 0 -1 587 0.011383056640625 -2 -3 588 -0.389495849609375</internalNodes><leafValues>-0.0153 0.0968 0.0324 -0.2418</leafValues></_>
<_><internalNodes>1 2 589 0.001068115234375 0 -1 590 0.162689208984375 -2 -3 591 0.057586669921875</internalNodes><leafValues>-0.0885 0.0795 -0.0105 0.174</leafValues></_>
<_><internalNodes>1 2 592 -0.011505126953125 0 -1 593 -0.207244873046875 -2 -3 594 -0.134490966796875</internalNodes><leafValues>0.2525 -0.1975 0.2009 0.0021</leafValues></_>
<_><internalNodes>1 2 595 0.030853271484375 0 -1 596 0.016326904296875 -2 -3 597 -0.249725341796875</internalNodes><leafValues>-0.0146 -0.2374 -0.1918 0.1031</leafValues></_>
<_><internalNodes>1 2 598 -0.006072998046875 0 -1 599 -0.135528564453125 -2 -3 600 -0.000885009765625</internalNodes><leafValues>-0.0127 -0.2472 0.1007 -0.011</leafValues></_>
<_><internalNodes>1 2 601 -0.003692626953125 0 -1 602 -0.074371337890625 -2 -3 603 -0.003265380859375</internalNodes><leafValues>-0.1573 0.1084 0.0557 -0.0665</leafValues></_>
<_><internalNodes>1 2 604 -0.003387451171875 0 -1 605 0.098541259765625 -2 -3 606 -0.013702392578125</internalNodes><leafValues>-0.311 -0.0904 -0.1396 0.024</leafValues></_>
<_><internalNodes>1 2 607 -0.007965087890625 0 -1 608 -0.104644775390625 -2 -3 609 0.013214111328125</internalNodes><leafValues>0.0084 -0.1755 0.0273 -0.1906</leafValues></_>
<_><internalNodes>1 2 610 -0.002288818359375 0 -1 611 -0.007049560546875 -2 -3 612 0.002410888671875</internalNodes><leafValues>-0.1723 0.1032 -0.0577 0.0388</leafValues></_>
<_><internalNodes>1 2 613 0.043060302734375 0 -1 614 0.001556396484375 -2 -3 615 0.026885986328125</internalNodes><leafValues>0.036 -0.1083 -0.1396 0.1793</leafValues></_>
<_><internalNodes>1 2 616 0.095062255859375 0 -1 617 -0.003692626953125 -2 -3 618 -0.108856201171875</internalNodes><leafValues>0.0805 -0.0215 0.0165 -0.2822</leafValues></_>
<_><internalNodes>1 2 619 -0.120269775390625 0 -1 620 -0.051544189453125 -2 -3 610 0.003753662109375</internalNodes><leafValues>0.0521 -0.3579 -0.0111 0.0965</leafValues></_>
<_><internalNodes>1 2 621 -0.030364990234375 0 -1 622 -0.005889892578125 -2 -3 623 -0.023895263671875</internalNodes><leafValues>0.1848 0.0233 0.0186 -0.0911</leafValues></_>
<_><internalNodes>1 2 624 0.006805419921875 0 -1 625 0.015594482421875 -2 -3 626 -0.001190185546875</internalNodes><leafValues>0.0689 -0.0199 -0.2293 -0.0461</leafValues></_>
<_><internalNodes>1 2 627 -0.002532958984375 0 -1 628 0.332061767578125 -2 -3 629 0.032867431640625</internalNodes><leafValues>-0.2111 0.0756 -0.004 0.1557</leafValues></_>
<_><internalNodes>1 2 630 -0.017059326171875 0 -1 631 0.126434326171875 -2 -3 632 -0.019500732421875</internalNodes><leafValues>0.1637 -0.0866 0.0638 -0.0523</leafValues></_>
<_><internalNodes>1 2 633 -0.000274658203125 0 -1 634 -0.090423583984375 -2 -3 635 0.301483154296875</internalNodes><leafValues>-0.0725 0.0697 -0.0753 0.1959</leafValues></_>
<_><internalNodes>1 2 636 0.003387451171875 0 -1 637 -0.080780029296875 -2 -3 638 -0.132659912109375</internalNodes><leafValues>0.1077 -0.0871 -0.0975 0.0566</leafValues></_>
<_><internalNodes>1 2 639 0.130706787109375 0 -1 640 -0.392242431640625 -2 -3 641 -0.430816650390625</internalNodes><leafValues>-0.2407 0.0242 0.214 -0.1666</leafValues></_>
<_><internalNodes>1 2 642 0.001312255859375 0 -1 643 -0.004180908203125 -2 -3 644 -0.084197998046875</internalNodes><leafValues>0.0274 -0.0842 -0.3219 0.081</leafValues></_>
<_><internalNodes>1 2 645 0.156097412109375 0 -1 646 0.068450927734375 -2 -3 647 0.048248291015625</internalNodes><leafValues>0.0201 -0.2863 -0.2163 -0.0428</leafValues></_>
<_><internalNodes>1 2 648 -0.003082275390625 0 -1 649 -0.003082275390625 -2 -3 650 -0.006683349609375</internalNodes><leafValues>0.026 -0.2079 -0.1155 0.0247</leafValues></_>
<_><internalNodes>1 2 651 0.001251220703125 0 -1 652 -0.011077880859375 -2 -3 653 -0.002471923828125</internalNodes><leafValues>0.0629 -0.0375 -0.094 0.1714</leafValues></_>
<_><internalNodes>1 2 654 -0.156951904296875 0 -1 655 0.053863525390625 -2 -3 656 0.034088134765625</internalNodes><leafValues>-0.0001 0.1592 -0.1299 0.0251</leafValues></_>
<_><internalNodes>1 2 657 0.005645751953125 0 -1 658 0.001434326171875 -2 -3 659 0.018157958984375</internalNodes><leafValues>-0.0527 0.0518 -0.1747 0.075</leafValues></_>
<_><internalNodes>1 2 660 -0.007354736328125 0 -1 661 0.490325927734375 -2 -3 662 0.009368896484375</internalNodes><leafValues>0.0538 -0.153 -0.0726 0.1124</leafValues></_>
<_><internalNodes>1 2 663 0.011199951171875 0 -1 664 -0.010162353515625 -2 -3 665 0.027801513671875</internalNodes><leafValues>0.0672 -0.0543 0.1248 -0.0223</leafValues></_>
<_><internalNodes>1 2 666 0.017852783203125 0 -1 667 -0.176910400390625 -2 -3 668 -0.000885009765625</internalNodes><leafValues>-0.0723 0.0424 -0.0463 -0.2253</leafValues></_>
<_><internalNodes>1 2 669 0.002410888671875 0 -1 670 -0.044952392578125 -2 -3 671 -0.058380126953125</internalNodes><leafValues>-0.1351 0.0023 0.2512 0.062</leafValues></_>
<_><internalNodes>1 2 672 0.009674072265625 0 -1 673 -0.012542724609375 -2 -3 674 0.012969970703125</internalNodes><leafValues>-0.1191 0.0222 -0.3201 0.0432</leafValues></_>
<_><internalNodes>1 2 675 0.007659912109375 0 -1 676 0.009185791015625 -2 -3 677 0.615325927734375</internalNodes><leafValues>-0.0236 0.0709 -0.2255 0.222</leafValues></_>
<_><internalNodes>1 2 678 -0.055267333984375 0 -1 679 0.034576416015625 -2 -3 680 -0.011810302734375</internalNodes><leafValues>-0.1849 0.2118 0.0917 -0.0128</leafValues></_>
<_><internalNodes>1 2 681 0.000274658203125 0 -1 682 0.023284912109375 -2 -3 683 -0.004425048828125</internalNodes><leafValues>-0.0876 0.0649 -0.118 0.0657</leafValues></_>
<_><internalNodes>1 2 684 0.024749755859375 0 -1 685 -0.050933837890625 -2 -3 686 0.062408447265625</internalNodes><leafValues>0.2267 -0.0012 -0.2652 0.3335</leafValues></_>
<_><internalNodes>1 2 687 -0.020233154296875 0 -1 688 -0.012359619140625 -2 -3 689 -0.051116943359375</internalNodes><leafValues>0.1406 -0.017 0.1031 -0.0417</leafValues></_>
<_><internalNodes>1 2 690 -0.001922607421875 0 -1 691 -0.181671142578125 -2 -3 692 0.067535400390625</internalNodes><leafValues>-0.0039 -0.3304 0.0206 -0.1523</leafValues></_>
<_><internalNodes>1 2 693 -0.006927490234375 0 -1 694 -0.004425048828125 -2 -3 443 -0.002166748046875</internalNodes><leafValues>0.1939 0.0126 0.0767 -0.0769</leafValues></_>
<_><internalNodes>1 2 695 0.004608154296875 0 -1 696 0.006683349609375 -2 -3 697 -0.032928466796875</internalNodes><leafValues>-0.0209 0.0675 0.0688 -0.2888</leafValues></_>
<_><internalNodes>1 2 698 -0.003997802734375 0 -1 699 0.005340576171875 -2 -3 700 0.039581298828125</internalNodes><leafValues>-0.0863 0.0864 0.0043 0.1169</leafValues></_>
<_><internalNodes>1 2 701 -0.001251220703125 0 -1 702 -0.120513916015625 -2 -3 703 0.041107177734375</internalNodes><leafValues>-0.32 0.0442 -0.0995 0.0757</leafValues></_>
<_><internalNodes>1 2 704 -0.001861572265625 0 -1 705 -0.004364013671875 -2 -3 706 -0.012176513671875</internalNodes><leafValues>-0.2606 -0.0603 -0.204 0.0237</leafValues></_>
<_><internalNodes>1 2 707 -0.220550537109375 0 -1 708 -0.188323974609375 -2 -3 709 -0.024139404296875</internalNodes><leafValues>0.049 -0.2089 -0.1274 0.0249</leafValues></_>
<_><internalNodes>1 2 710 0.071685791015625 0 -1 711 0.079376220703125 -2 -3 712 0.033966064453125</internalNodes><leafValues>0.0281 -0.1119 -0.0784 -0.316</leafValues></_>
<_><internalNodes>1 2 713 0.255645751953125 0 -1 714 0.066192626953125 -2 -3 715 0.078704833984375</internalNodes><leafValues>0.0169 -0.1757 -0.2725 0.0226</leafValues></_>
<_><internalNodes>1 2 716 0.000396728515625 0 -1 717 0.005889892578125 -2 -3 718 0.002593994140625</internalNodes><leafValues>-0.0935 0.0469 0.0535 -0.1056</leafValues></_>
<_><internalNodes>1 2 719 0.001800537109375 0 -1 720 0.003631591796875 -2 -3 721 -0.027801513671875</internalNodes><leafValues>-0.0657 0.0493 -0.1949 0.0808</leafValues></_>
<_><internalNodes>1 2 722 0.001861572265625 0 -1 723 -0.015472412109375 -2 -3 724 0.082733154296875</internalNodes><leafValues>-0.072 0.0407 -0.1299 0.0595</leafValues></_>
<_><internalNodes>1 2 725 -0.013214111328125 0 -1 726 -0.290557861328125 -2 -3 727 -0.003936767578125</internalNodes><leafValues>0.3244 -0.2805 0.0742 -0.0166</leafValues></_>
<_><internalNodes>1 2 728 -0.002105712890625 0 -1 729 -0.047882080078125 -2 -3 730 0.000762939453125</internalNodes><leafValues>-0.1969 0.0426 -0.126 0.0011</leafValues></_>
<_><internalNodes>1 2 731 -0.007354736328125 0 -1 732 0.080474853515625 -2 -3 733 -0.003448486328125</internalNodes><leafValues>-0.0071 0.1534 -0.0592 0.0497</leafValues></_>
<_><internalNodes>1 2 734 -0.038543701171875 0 -1 735 0.007049560546875 -2 -3 736 -0.003631591796875</internalNodes><leafValues>0.1188 -0.1111 0.0132 -0.0777</leafValues></_>
<_><internalNodes>1 2 737 -0.009857177734375 0 -1 738 -0.090545654296875 -2 -3 739 0.000518798828125</internalNodes><leafValues>0.1689 -0.1529 -0.0127 0.07</leafValues></_>
<_><internalNodes>1 2 740 -0.001190185546875 0 -1 741 0.004058837890625 -2 -3 742 -0.000701904296875</internalNodes><leafValues>0.171 -0.0572 0.0619 -0.0331</leafValues></_>
<_><internalNodes>1 2 743 -0.009429931640625 0 -1 744 -0.024200439453125 -2 -3 745 0.080413818359375</internalNodes><leafValues>0.2061 -0.1722 -0.0056 0.1182</leafValues></_>
<_><internalNodes>1 2 746 -0.247711181640625 0 -1 747 -0.023162841796875 -2 -3 748 -0.023101806640625</internalNodes><leafValues>0.2683 0.0348 0.0217 -0.0775</leafValues></_>
<_><internalNodes>1 2 749 -0.059356689453125 0 -1 750 0.009552001953125 -2 -3 751 -0.022186279296875</internalNodes><leafValues>-0.1874 0.0449 -0.2023 0.0205</leafValues></_>
<_><internalNodes>1 2 752 -0.002349853515625 0 -1 753 -0.021820068359375 -2 -3 754 -0.023651123046875</internalNodes><leafValues>-0.144 0.0491 0.0843 -0.0824</leafValues></_>
<_><internalNodes>1 2 755 0.020721435546875 0 -1 756 0.055267333984375 -2 -3 757 -0.109832763671875</internalNodes><leafValues>-0.0015 0.1162 0.0324 -0.1609</leafValues></_>
<_><internalNodes>1 2 758 0.048187255859375 0 -1 759 0.001068115234375 -2 -3 760 -0.565582275390625</internalNodes><leafValues>-0.0144 0.0804 0.1816 -0.3077</leafValues></_>
<_><internalNodes>1 2 761 -0.006744384765625 0 -1 762 0.000274658203125 -2 -3 763 0.006134033203125</internalNodes><leafValues>0.1061 -0.0526 -0.0542 0.0536</leafValues></_>
<_><internalNodes>1 2 764 -0.000213623046875 0 -1 765 -0.118072509765625 -2 -3 766 -0.023162841796875</internalNodes><leafValues>-0.199 0.0537 0.0993 -0.0869</leafValues></_>
<_><internalNodes>1 2 767 -0.092620849609375 0 -1 768 -0.702545166015625 -2 -3 769 0.347808837890625</internalNodes><leafValues>0.1846 -0.2579 0.0139 -0.2376</leafValues></_>
<_><internalNodes>1 2 770 0.017974853515625 0 -1 771 0.001434326171875 -2 -3 772 -0.046295166015625</internalNodes><leafValues>-0.0318 0.0667 -0.037 -0.2527</leafValues></_>
<_><internalNodes>1 2 773 -0.056854248046875 0 -1 774 0.032623291015625 -2 -3 775 0.000213623046875</internalNodes><leafValues>-0.3646 0.16 -0.056 0.0347</leafValues></_>
<_><internalNodes>1 2 776 0.005706787109375 0 -1 777 -0.004302978515625 -2 -3 778 -0.023956298828125</internalNodes><leafValues>0.0461 -0.0895 0.086 -0.0117</leafValues></_>
<_><internalNodes>1 2 779 -0.055816650390625 0 -1 780 0.033599853515625 -2 -3 781 -0.261077880859375</internalNodes><leafValues>-0.1461 -0.0081 0.1569 0.0033</leafValues></_>
<_><internalNodes>1 2 782 0.001495361328125 0 -1 783 0.025543212890625 -2 -3 784 -0.109100341796875</internalNodes><leafValues>-0.0719 0.0687 -0.0633 0.0679</leafValues></_>
<_><internalNodes>1 2 785 0.004974365234375 0 -1 786 -0.003265380859375 -2 -3 787 -0.181488037109375</internalNodes><leafValues>0.035 -0.0627 -0.2047 0.0643</leafValues></_>
<_><internalNodes>1 2 788 0.025726318359375 0 -1 789 0.002593994140625 -2 -3 790 -0.176116943359375</internalNodes><leafValues>0.0175 -0.1204 0.0485 -0.3734</leafValues></_>
<_><internalNodes>1 2 791 0.059112548828125 0 -1 792 0.128265380859375 -2 -3 793 -0.049163818359375</internalNodes><leafValues>-0.0473 0.0537 0.145 -0.0242</leafValues></_>
<_><internalNodes>1 2 794 -0.003021240234375 0 -1 795 -0.404510498046875 -2 -3 796 0.100860595703125</internalNodes><leafValues>0.2091 -0.0803 0.0489 -0.1019</leafValues></_>
<_><internalNodes>1 2 797 0.011871337890625 0 -1 798 0.004669189453125 -2 -3 799 0.091156005859375</internalNodes><leafValues>-0.0532 0.0582 0.1066 -0.0999</leafValues></_>
<_><internalNodes>1 2 800 0.024871826171875 0 -1 801 0.007781982421875 -2 -3 802 0.080963134765625</internalNodes><leafValues>0.0213 -0.1093 -0.2516 0.159</leafValues></_>
<_><internalNodes>1 2 803 -0.002471923828125 0 -1 804 -0.008758544921875 -2 -3 805 -0.002960205078125</internalNodes><leafValues>-0.1835 0.0775 0.0432 -0.064</leafValues></_>
<_><internalNodes>1 2 806 -0.017120361328125 0 -1 807 -0.184173583984375 -2 -3 808 0.004241943359375</internalNodes><leafValues>-0.0468 -0.2656 0.0281 -0.0988</leafValues></_>
<_><internalNodes>1 2 809 0.000457763671875 0 -1 810 0.000396728515625 -2 -3 811 0.012542724609375</internalNodes><leafValues>-0.0648 0.0342 0.068 -0.1783</leafValues></_>
<_><internalNodes>1 2 740 0.000885009765625 0 -1 812 0.356903076171875 -2 -3 813 0.009796142578125</internalNodes><leafValues>-0.0438 0.0584 -0.0083 0.1542</leafValues></_>
<_><internalNodes>1 2 814 -0.004180908203125 0 -1 815 0.129364013671875 -2 -3 816 -0.009552001953125</internalNodes><leafValues>-0.1615 -0.0057 0.0904 -0.012</leafValues></_>
<_><internalNodes>1 2 817 -0.353546142578125 0 -1 818 -0.108123779296875 -2 -3 819 -0.038360595703125</internalNodes><leafValues>0.2295 -0.2888 -0.1508 0.0171</leafValues></_>
<_><internalNodes>1 2 820 0.035675048828125 0 -1 821 -0.028167724609375 -2 -3 822 0.005218505859375</internalNodes><leafValues>-0.2469 0.0191 -0.2572 -0.0655</leafValues></_>
<_><internalNodes>1 2 823 -0.172027587890625 0 -1 824 -0.052581787109375 -2 -3 825 0.037872314453125</internalNodes><leafValues>0.1075 -0.3629 -0.0189 0.0771</leafValues></_>
<_><internalNodes>1 2 826 -0.024566650390625 0 -1 827 0.035430908203125 -2 -3 828 0.225311279296875</internalNodes><leafValues>-0.2101 -0.0297 0.0165 -0.2114</leafValues></_>
<_><internalNodes>1 2 829 -0.062164306640625 0 -1 830 -0.019439697265625 -2 -3 831 0.279205322265625</internalNodes><leafValues>0.2524 -0.005 0.0025 -0.1313</leafValues></_>
<_><internalNodes>1 2 832 0.005889892578125 0 -1 833 -0.002593994140625 -2 -3 834 0.063323974609375</internalNodes><leafValues>0.0347 -0.0639 0.0766 -0.1303</leafValues></_>
<_><internalNodes>1 2 835 0.000640869140625 0 -1 836 -0.012298583984375 -2 -3 837 -0.003631591796875</internalNodes><leafValues>0.0649 -0.0778 -0.0731 0.0804</leafValues></_>
<_><internalNodes>1 2 838 0.088104248046875 0 -1 839 0.009918212890625 -2 -3 840 0.034454345703125</internalNodes><leafValues>0.0173 -0.1193 -0.3455 -0.0626</leafValues></_>
<_><internalNodes>1 2 841 -0.004302978515625 0 -1 842 0.029876708984375 -2 -3 843 -0.005767822265625</internalNodes><leafValues>-0.2887 -0.0443 0.0799 -0.0078</leafValues></_>
<_><internalNodes>1 2 844 -0.003631591796875 0 -1 845 0.399078369140625 -2 -3 846 -0.657440185546875</internalNodes><leafValues>-0.0885 0.1244 0.1969 0.011</leafValues></_>
<_><internalNodes>1 2 847 0.003326416015625 0 -1 848 0.031646728515625 -2 -3 849 0.176910400390625</internalNodes><leafValues>-0.0066 0.0972 -0.1868 0.2409</leafValues></_>
<_><internalNodes>1 2 850 0.002471923828125 0 -1 851 0.001800537109375 -2 -3 852 0.046905517578125</internalNodes><leafValues>-0.1189 0.0014 0.0167 0.1397</leafValues></_>
<_><internalNodes>1 2 853 -0.083038330078125 0 -1 854 -0.622100830078125 -2 -3 855 -0.001739501953125</internalNodes><leafValues>0.1052 -0.3615 0.1369 -0.0046</leafValues></_>
<_><internalNodes>1 2 856 0.025543212890625 0 -1 857 -0.010345458984375 -2 -3 858 0.032318115234375</internalNodes><leafValues>0.146 -0.0027 -0.229 0.1748</leafValues></_>
<_><internalNodes>1 2 859 -0.057952880859375 0 -1 860 0.045806884765625 -2 -3 861 -0.040496826171875</internalNodes><leafValues>0.0177 0.2078 0.0777 -0.0366</leafValues></_>
<_><internalNodes>1 2 862 0.006744384765625 0 -1 863 -0.006195068359375 -2 -3 864 -0.010833740234375</internalNodes><leafValues>0.1035 -0.0055 -0.0116 -0.244</leafValues></_>
<_><internalNodes>1 2 865 -0.008636474609375 0 -1 866 -0.082794189453125 -2 -3 867 0.020538330078125</internalNodes><leafValues>0.2181 -0.1883 -0.0067 0.1112</leafValues></_>
<_><internalNodes>1 2 868 -0.409515380859375 0 -1 869 0.080657958984375 -2 -3 870 -0.001495361328125</internalNodes><leafValues>-0.352 0.1808 -0.1072 0.017</leafValues></_>
<_><internalNodes>1 2 871 -0.004425048828125 0 -1 872 0.020782470703125 -2 -3 873 -0.002777099609375</internalNodes><leafValues>0.1094 -0.1753 0.0554 -0.0414</leafValues></_>
<_><internalNodes>1 2 873 0.003326416015625 0 -1 874 0.007904052734375 -2 -3 875 -0.088775634765625</internalNodes><leafValues>0.0091 -0.0889 -0.0347 0.1122</leafValues></_>
<_><internalNodes>1 2 876 -0.003509521484375 0 -1 877 0.523101806640625 -2 -3 878 -0.480072021484375</internalNodes><leafValues>-0.1037 0.1945 -0.1701 0.0268</leafValues></_>
<_><internalNodes>1 2 879 -0.057403564453125 0 -1 880 -0.144744873046875 -2 -3 881 0.013641357421875</internalNodes><leafValues>0.2255 -0.2705 0.013 -0.1427</leafValues></_>
<_><internalNodes>1 2 882 0.131805419921875 0 -1 883 -0.002105712890625 -2 -3 884 0.229339599609375</internalNodes><leafValues>-0.0916 0.0262 -0.1997 0.2752</leafValues></_>
<_><internalNodes>1 2 885 0.005462646484375 0 -1 886 0.002838134765625 -2 -3 887 -0.292144775390625</internalNodes><leafValues>-0.1403 -0.0001 -0.0899 0.0371</leafValues></_>
<_><internalNodes>1 2 888 0.002655029296875 0 -1 889 0.011444091796875 -2 -3 890 -0.036651611328125</internalNodes><leafValues>-0.0415 0.0482 0.1215 -0.0212</leafValues></_>
<_><internalNodes>1 2 891 -0.010162353515625 0 -1 892 0.029327392578125 -2 -3 893 0.081390380859375</internalNodes><leafValues>-0.362 -0.0853 -0.0055 0.1057</leafValues></_>
<_><internalNodes>1 2 894 0.001190185546875 0 -1 895 0.001922607421875 -2 -3 896 0.121429443359375</internalNodes><leafValues>-0.0162 0.0598 -0.1788 0.117</leafValues></_>
<_><internalNodes>1 2 897 0.008392333984375 0 -1 898 0.042083740234375 -2 -3 899 0.145294189453125</internalNodes><leafValues>-0.0513 0.038 -0.1456 0.2623</leafValues></_>
<_><internalNodes>1 2 900 -0.032135009765625 0 -1 901 0.106475830078125 -2 -3 902 -0.001312255859375</internalNodes><leafValues>0.2242 -0.0714 0.0378 -0.0325</leafValues></_>
<_><internalNodes>1 2 903 -0.000823974609375 0 -1 904 0.003631591796875 -2 -3 905 -0.051422119140625</internalNodes><leafValues>0.0635 -0.098 0.0605 -0.0801</leafValues></_>
<_><internalNodes>1 2 906 -0.001434326171875 0 -1 907 0.042205810546875 -2 -3 908 -0.505706787109375</internalNodes><leafValues>0.0894 -0.1414 -0.1625 -0.0088</leafValues></_>
<_><internalNodes>1 2 909 0.003936767578125 0 -1 910 -0.001251220703125 -2 -3 911 -0.039520263671875</internalNodes><leafValues>0.0416 -0.0346 0.2529 -0.1416</leafValues></_></weakClassifiers></_></stages>
<features>
<_><rects><_>3 0 16 11 -1.</_><_>6 4 11 2 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 18 4 -4.</_><_>3 8 18 12 1.</_><_>3 12 19 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 5 13 -3.</_><_>20 3 3 13 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 4 14 -1.</_><_>2 3 1 14 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 13 2 -4.</_><_>5 11 13 4 1.</_><_>5 11 13 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 8 1 -3.</_><_>8 18 8 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 4 18 -7.</_><_>19 1 4 18 4.</_><_>23 1 1 19 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 8 1 -6.</_><_>8 18 8 3 1.</_><_>8 18 8 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 8 6 -3.</_><_>1 2 12 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 17 2 -10.</_><_>5 7 16 7 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 5 6 -10.</_><_>19 0 2 7 11.</_><_>15 2 5 6 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 1 12 -3.</_><_>1 7 3 12 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 1 13 -6.</_><_>0 6 3 13 1.</_><_>0 6 3 13 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 19 18 5 -3.</_><_>2 12 19 12 1.</_><_>2 23 19 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 10 10 -4.</_><_>9 7 9 15 1.</_><_>7 13 9 10 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 6 7 -10.</_><_>7 11 9 8 3.</_><_>9 7 6 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>22 4 1 11 -3.</_><_>21 4 3 11 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 21 7 3 -13.</_><_>5 21 7 3 6.</_><_>2 21 10 3 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 5 3 -1.</_><_>9 18 5 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 6 3 -1.</_><_>9 18 6 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 2 23 -9.</_><_>2 0 3 20 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 4 3 -14.</_><_>8 1 5 11 2.</_><_>9 3 4 3 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 12 3 -3.</_><_>6 4 12 8 1.</_><_>6 9 13 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 15 4 -6.</_><_>7 11 16 1 11.</_><_>7 8 15 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 15 2 -5.</_><_>3 1 14 1 5.</_><_>5 1 13 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 14 2 -1.</_><_>5 9 14 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 14 11 1 -5.</_><_>8 12 11 4 1.</_><_>8 15 11 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 13 16 -2.</_><_>9 12 14 6 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>21 17 3 5 -14.</_><_>17 14 6 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 20 5 4 -3.</_><_>21 20 3 4 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 6 3 -2.</_><_>8 2 6 3 1.</_><_>10 2 2 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 4 7 -3.</_><_>4 7 5 17 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 18 8 3 -8.</_><_>2 13 8 8 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 1 18 -4.</_><_>0 0 2 18 1.</_><_>0 0 2 18 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 22 5 2 -3.</_><_>0 22 3 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 4 4 -13.</_><_>15 13 6 5 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 5 3 -5.</_><_>15 15 5 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 14 3 -5.</_><_>5 13 15 2 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 8 10 -1.</_><_>7 6 8 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 10 12 -3.</_><_>6 5 11 3 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 3 1 3 -5.</_><_>9 3 5 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 5 4 1 -1.</_><_>17 5 2 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 13 3 -11.</_><_>11 0 12 3 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 5 7 -4.</_><_>19 0 4 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 12 8 1 -3.</_><_>11 11 8 2 1.</_><_>11 11 8 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 14 4 -3.</_><_>4 10 14 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 10 3 -10.</_><_>2 14 11 9 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 16 3 -7.</_><_>7 13 17 10 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 22 14 1 -5.</_><_>5 22 14 2 1.</_><_>5 21 14 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 13 12 2 -15.</_><_>0 13 11 2 8.</_><_>0 10 12 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 4 1 -4.</_><_>6 10 4 2 1.</_><_>6 10 4 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 7 8 3 -6.</_><_>1 8 7 2 5.</_><_>4 7 4 3 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 9 4 -9.</_><_>13 2 1 5 16.</_><_>7 3 10 4 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 2 1 3 -5.</_><_>11 2 5 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 7 3 -13.</_><_>1 0 7 3 6.</_><_>0 0 8 3 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 5 3 1 -4.</_><_>18 5 4 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 10 3 -3.</_><_>8 19 9 1 5.</_><_>6 18 11 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 6 1 -4.</_><_>9 18 6 3 1.</_><_>9 20 6 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 17 4 6 -6.</_><_>16 20 5 2 7.</_><_>17 17 4 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 13 4 11 -8.</_><_>20 18 4 5 9.</_><_>20 12 4 11 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 20 2 4 -11.</_><_>8 15 11 8 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 1 1 -4.</_><_>10 3 2 1 1.</_><_>10 3 2 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 4 5 -15.</_><_>7 8 8 6 3.</_><_>7 8 8 5 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 2 7 -4.</_><_>8 8 6 7 1.</_><_>11 8 1 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 2 7 -3.</_><_>10 8 6 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 6 6 -8.</_><_>10 8 6 6 4.</_><_>11 8 7 7 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 15 11 -3.</_><_>5 7 7 7 5.</_><_>12 13 8 8 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 19 3 5 -4.</_><_>17 20 3 4 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 20 8 3 -1.</_><_>12 20 1 4 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 11 5 6 -8.</_><_>7 4 4 20 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 1 1 -2.</_><_>4 3 1 1 1.</_><_>4 3 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 6 6 -2.</_><_>8 15 5 1 7.</_><_>7 15 6 1 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 13 9 1 -8.</_><_>8 12 9 2 2.</_><_>8 12 9 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 6 3 -2.</_><_>0 0 7 1 3.</_><_>14 18 3 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 5 4 -1.</_><_>6 10 2 1 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>21 8 1 5 -7.</_><_>19 8 3 5 1.</_><_>19 8 4 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 24 7 -1.</_><_>7 2 8 6 2.</_><_>9 2 9 4 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 9 8 -4.</_><_>11 6 4 7 5.</_><_>10 6 3 8 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 16 2 -3.</_><_>3 0 19 1 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 13 2 -9.</_><_>9 2 13 9 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 13 18 -1.</_><_>7 12 13 6 2.</_><_>6 12 13 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 13 9 -4.</_><_>7 4 12 6 3.</_><_>6 6 12 3 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 5 14 -3.</_><_>4 5 2 13 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 3 6 -1.</_><_>2 7 1 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 7 6 -5.</_><_>1 2 21 8 1.</_><_>9 14 7 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 8 6 15 -1.</_><_>9 16 5 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 14 3 -7.</_><_>5 12 14 2 5.</_><_>5 12 15 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 12 6 -1.</_><_>4 15 12 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 2 21 -11.</_><_>18 2 3 19 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 3 18 -5.</_><_>20 1 4 17 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 7 12 -2.</_><_>11 3 8 3 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 6 3 -1.</_><_>9 17 6 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 10 3 -1.</_><_>7 18 10 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 14 8 -3.</_><_>5 11 14 4 3.</_><_>5 11 14 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 1 1 -3.</_><_>11 18 1 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 13 8 -2.</_><_>5 17 13 4 2.</_><_>7 15 13 8 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 8 3 -1.</_><_>8 20 8 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 22 6 1 -2.</_><_>19 22 2 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 12 4 10 -8.</_><_>15 18 6 6 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 20 4 4 -5.</_><_>20 21 3 3 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 18 14 -2.</_><_>3 7 9 7 4.</_><_>14 15 7 5 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 7 2 -5.</_><_>13 10 5 2 4.</_><_>4 8 5 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 12 12 -3.</_><_>4 8 6 6 6.</_><_>8 14 9 6 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 3 23 -5.</_><_>0 0 5 23 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 1 20 -12.</_><_>2 2 2 17 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 8 14 -2.</_><_>1 13 8 4 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 10 4 -2.</_><_>6 21 3 1 13.</_><_>9 22 5 2 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 4 6 -8.</_><_>3 18 6 4 4.</_><_>0 15 8 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 5 7 -4.</_><_>4 20 5 4 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 6 5 -2.</_><_>11 8 2 5 3.</_><_>9 8 6 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 1 4 -3.</_><_>11 3 3 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 4 2 -1.</_><_>9 10 1 2 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 9 1 3 -4.</_><_>19 9 4 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 15 6 -1.</_><_>15 8 5 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>22 10 1 7 -3.</_><_>21 10 3 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 3 6 -11.</_><_>14 0 4 7 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 8 6 -7.</_><_>9 0 7 8 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 2 11 -11.</_><_>18 7 6 10 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 3 4 -1.</_><_>9 3 1 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 24 -3.</_><_>16 0 6 24 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>21 7 1 10 -3.</_><_>20 7 3 10 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 19 3 3 -1.</_><_>11 20 3 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 11 6 -1.</_><_>8 21 12 1 3.</_><_>9 19 10 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 10 3 -1.</_><_>6 16 10 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 7 13 -2.</_><_>9 20 5 4 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 5 9 -6.</_><_>7 7 7 3 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 17 4 5 -6.</_><_>5 13 3 8 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 3 4 -1.</_><_>10 3 1 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 10 22 -1.</_><_>6 2 5 22 1.</_><_>13 2 5 22 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 13 1 -12.</_><_>4 1 14 1 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 1 4 -3.</_><_>7 3 3 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 9 2 5 -3.</_><_>11 9 6 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 12 10 -4.</_><_>8 6 12 4 5.</_><_>7 14 12 5 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 14 8 -2.</_><_>4 15 8 3 5.</_><_>12 18 7 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 2 1 -3.</_><_>11 17 1 3 1.</_><_>12 17 1 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 9 9 -4.</_><_>12 9 9 4 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 1 5 -6.</_><_>8 9 6 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 2 5 -4.</_><_>10 8 6 5 1.</_><_>10 8 2 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 4 12 -5.</_><_>15 4 2 10 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 3 1 -2.</_><_>5 6 2 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 4 12 -6.</_><_>0 0 3 7 7.</_><_>4 7 2 6 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 9 15 -3.</_><_>1 13 10 4 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 3 2 -1.</_><_>15 4 1 2 2.</_><_>15 4 1 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 6 1 -3.</_><_>5 7 6 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 19 23 3 -4.</_><_>9 19 7 3 7.</_><_>1 19 21 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 2 5 -8.</_><_>2 2 3 3 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 1 5 11 -7.</_><_>6 0 2 12 16.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 22 14 2 -10.</_><_>5 22 14 2 5.</_><_>3 18 17 4 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 4 6 -5.</_><_>15 18 5 2 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 20 8 4 -4.</_><_>16 18 3 3 7.</_><_>20 22 4 2 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 19 16 -1.</_><_>14 1 10 15 1.</_><_>13 2 10 15 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 2 6 6 -1.</_><_>18 4 6 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 3 4 -1.</_><_>14 3 1 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 12 5 -1.</_><_>14 0 4 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 7 9 -2.</_><_>5 11 7 2 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 6 8 -10.</_><_>8 10 7 3 11.</_><_>9 8 7 9 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 10 18 -1.</_><_>5 12 10 9 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 4 3 -1.</_><_>8 3 1 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 15 13 -2.</_><_>3 9 8 7 3.</_><_>10 17 8 7 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 3 4 -5.</_><_>3 9 5 2 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 18 10 3 -2.</_><_>9 19 10 1 3.</_><_>9 18 10 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 10 3 -1.</_><_>8 20 10 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 18 9 3 -12.</_><_>11 15 8 8 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 6 8 -1.</_><_>2 17 6 2 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 4 3 -13.</_><_>8 1 11 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 19 1 5 -4.</_><_>13 19 1 5 2.</_><_>10 19 2 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 4 3 -7.</_><_>20 6 4 4 3.</_><_>20 3 4 9 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>22 0 2 14 -3.</_><_>21 1 2 6 4.</_><_>23 7 1 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 2 -1.</_><_>18 0 3 1 2.</_><_>21 1 2 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 18 2 4 -3.</_><_>5 20 3 2 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 8 17 -3.</_><_>8 0 16 17 1.</_><_>4 1 8 17 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 19 2 1 -3.</_><_>4 21 2 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 6 16 -3.</_><_>6 13 8 9 2.</_><_>8 13 8 9 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 15 10 -1.</_><_>2 5 15 5 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 21 12 -2.</_><_>8 7 6 2 16.</_><_>10 5 7 4 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 17 7 -3.</_><_>11 8 6 6 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 16 6 3 -4.</_><_>17 18 4 2 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 4 15 -8.</_><_>2 2 8 20 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 3 1 -8.</_><_>2 14 4 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 20 11 -1.</_><_>10 12 10 12 1.</_><_>6 8 9 11 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 4 6 -1.</_><_>11 10 2 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 1 1 -4.</_><_>12 4 3 1 1.</_><_>10 4 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 7 9 -7.</_><_>7 4 8 5 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 5 8 -5.</_><_>0 7 18 9 1.</_><_>13 8 6 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 21 12 3 -3.</_><_>3 21 9 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 6 12 -6.</_><_>8 8 2 15 7.</_><_>5 8 6 12 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 8 4 -1.</_><_>4 18 4 4 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 10 1 -6.</_><_>7 16 10 3 1.</_><_>7 16 10 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 17 18 3 -2.</_><_>3 18 18 2 2.</_><_>3 18 18 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 15 18 2 -7.</_><_>2 17 17 1 15.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 5 2 -1.</_><_>13 2 1 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 12 6 -4.</_><_>6 1 12 8 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 10 2 -6.</_><_>0 1 10 6 1.</_><_>0 1 10 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 2 4 -1.</_><_>3 15 2 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 7 1 -3.</_><_>4 8 7 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 22 6 -2.</_><_>13 2 11 6 2.</_><_>0 2 22 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 14 1 -11.</_><_>1 9 13 2 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 15 5 5 -12.</_><_>4 8 5 12 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 9 3 -3.</_><_>3 14 10 2 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 2 4 2 -1.</_><_>5 2 2 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 6 5 -1.</_><_>8 1 2 5 2.</_><_>8 0 2 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 12 4 -9.</_><_>6 14 12 1 16.</_><_>5 13 13 2 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 14 12 -3.</_><_>7 10 7 6 6.</_><_>13 16 5 7 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 9 3 3 -3.</_><_>10 9 9 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 13 5 8 -4.</_><_>15 17 6 3 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 9 8 -4.</_><_>9 7 3 8 6.</_><_>9 7 4 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 2 5 -3.</_><_>8 9 6 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 14 7 -4.</_><_>8 9 6 6 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 14 8 -3.</_><_>6 16 16 3 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>21 3 3 11 -11.</_><_>15 1 8 13 2.</_><_>8 0 4 13 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 11 9 -2.</_><_>7 9 12 4 2.</_><_>8 10 10 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 21 1 3 -6.</_><_>9 21 3 3 1.</_><_>10 21 3 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 19 12 -1.</_><_>3 5 19 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 5 3 10 -1.</_><_>21 5 1 10 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 15 1 1 -3.</_><_>19 14 1 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 6 7 -12.</_><_>1 12 17 6 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 16 10 -3.</_><_>6 8 8 6 5.</_><_>14 13 8 5 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 5 1 -3.</_><_>15 8 5 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 9 9 -2.</_><_>11 6 4 8 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 12 9 3 -10.</_><_>14 8 9 10 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 5 3 -7.</_><_>18 7 5 7 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 14 1 -11.</_><_>3 0 13 1 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 15 4 -2.</_><_>10 6 4 6 2.</_><_>9 5 4 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 1 3 6 -4.</_><_>11 1 1 5 7.</_><_>11 1 1 6 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 19 12 -2.</_><_>5 7 15 3 5.</_><_>2 5 19 12 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 21 2 -5.</_><_>2 1 19 1 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>22 9 1 7 -3.</_><_>21 9 3 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 12 19 3 -1.</_><_>3 13 19 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 5 1 12 -13.</_><_>16 4 4 13 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 7 -1.</_><_>18 3 6 1 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 4 1 -3.</_><_>2 13 4 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 2 9 3 -3.</_><_>17 1 4 4 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 2 1 -3.</_><_>9 19 2 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 21 15 3 -1.</_><_>2 22 15 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 22 10 1 -12.</_><_>14 20 8 3 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 9 5 9 -10.</_><_>7 9 15 10 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 19 21 3 -1.</_><_>8 20 7 3 2.</_><_>11 3 7 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 8 10 -1.</_><_>0 4 8 5 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 1 4 -6.</_><_>12 10 3 4 1.</_><_>12 10 3 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 7 8 -2.</_><_>9 7 2 8 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 1 2 7 -3.</_><_>12 1 6 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 4 5 -2.</_><_>1 9 4 2 2.</_><_>1 8 4 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 3 13 -8.</_><_>1 1 4 11 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 5 3 -1.</_><_>7 5 1 3 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 9 5 3 -1.</_><_>14 10 5 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 9 5 -2.</_><_>11 12 9 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 12 7 -4.</_><_>9 0 12 21 1.</_><_>10 12 12 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 12 10 1 -10.</_><_>0 11 11 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 11 4 -10.</_><_>9 5 8 4 7.</_><_>9 3 11 4 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 16 3 7 -13.</_><_>13 18 1 5 16.</_><_>12 16 3 7 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 5 5 -5.</_><_>0 4 4 2 8.</_><_>0 0 5 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 19 20 -1.</_><_>3 14 19 10 1.</_><_>3 11 19 10 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 12 15 6 -5.</_><_>9 11 7 8 4.</_><_>9 10 7 8 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 2 1 -1.</_><_>3 9 1 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 1 5 -2.</_><_>8 8 2 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 3 4 -1.</_><_>5 3 2 1 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 1 5 -3.</_><_>11 10 3 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 9 3 9 -1.</_><_>14 9 1 9 2.</_><_>9 8 1 9 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 6 1 -1.</_><_>12 4 2 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 21 1 3 -3.</_><_>10 21 3 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 12 8 6 -4.</_><_>9 6 8 18 1.</_><_>3 17 8 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 22 4 -5.</_><_>10 19 10 4 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 22 9 2 -9.</_><_>0 22 10 2 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 6 6 -1.</_><_>4 12 6 1 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 14 18 -2.</_><_>3 3 7 9 4.</_><_>10 12 7 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 4 5 9 -1.</_><_>19 7 5 3 2.</_><_>16 15 5 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 3 5 -1.</_><_>16 2 1 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 5 9 -8.</_><_>2 5 3 10 6.</_><_>6 7 6 10 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 23 8 1 -3.</_><_>3 21 6 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 12 14 -1.</_><_>7 13 3 4 14.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 21 3 3 -1.</_><_>13 21 1 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 18 9 -3.</_><_>1 16 20 4 3.</_><_>3 14 20 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 3 17 7 -1.</_><_>10 3 6 5 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 5 4 -1.</_><_>9 13 5 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 10 3 -8.</_><_>6 7 10 8 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 24 18 -1.</_><_>7 3 9 16 2.</_><_>8 3 9 16 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 14 1 4 -1.</_><_>19 15 1 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 2 23 -3.</_><_>8 8 4 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 14 1 2 -1.</_><_>19 13 1 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 11 15 3 -2.</_><_>9 12 6 1 15.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 5 3 -16.</_><_>19 4 4 9 3.</_><_>19 4 5 9 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 2 8 -6.</_><_>9 5 6 8 1.</_><_>8 6 6 8 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 13 3 -1.</_><_>5 15 13 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 14 7 1 -3.</_><_>6 13 7 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 14 8 3 -1.</_><_>2 16 6 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 1 3 -3.</_><_>12 3 3 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 3 10 -11.</_><_>0 8 6 11 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 12 5 5 -11.</_><_>1 7 15 15 1.</_><_>13 12 4 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 21 3 3 -1.</_><_>9 21 1 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 4 -1.</_><_>21 0 1 2 4.</_><_>22 2 2 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 6 4 -13.</_><_>2 6 5 7 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 4 4 2 -5.</_><_>0 3 4 5 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 3 2 -2.</_><_>6 3 3 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 23 5 1 -8.</_><_>14 23 8 1 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 6 4 -1.</_><_>14 9 2 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 4 9 -8.</_><_>17 7 1 6 16.</_><_>7 5 2 8 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 9 -1.</_><_>11 5 2 9 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 0 3 3 -9.</_><_>11 0 5 4 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 10 19 -1.</_><_>18 2 3 21 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 2 4 -3.</_><_>13 1 3 2 2.</_><_>9 1 1 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 6 16 -5.</_><_>11 14 4 7 9.</_><_>8 12 7 8 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 1 5 -2.</_><_>16 0 2 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 9 -1.</_><_>11 5 2 3 4.</_><_>11 4 3 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 1 5 -3.</_><_>16 3 3 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 8 12 -5.</_><_>14 4 10 8 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 14 13 -1.</_><_>5 6 5 12 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 4 5 13 -2.</_><_>9 3 10 13 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 16 1 1 -2.</_><_>20 15 1 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 8 21 -3.</_><_>8 8 8 7 4.</_><_>6 8 10 7 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 5 3 2 -3.</_><_>6 5 9 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 8 10 -5.</_><_>5 5 9 5 4.</_><_>9 5 9 5 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 5 3 -1.</_><_>14 8 5 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 9 10 1 -3.</_><_>12 8 10 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 9 1 -11.</_><_>14 6 10 5 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 20 8 -3.</_><_>0 19 20 3 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 7 5 -6.</_><_>11 10 3 3 12.</_><_>15 13 3 3 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 2 4 -13.</_><_>6 16 3 5 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 3 5 -1.</_><_>12 17 1 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 13 2 -11.</_><_>1 0 12 2 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 6 8 -5.</_><_>1 1 17 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 13 9 -1.</_><_>6 11 13 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 16 2 -10.</_><_>4 6 16 3 3.</_><_>4 6 15 1 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 10 13 4 -3.</_><_>5 12 11 1 14.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 16 9 4 -4.</_><_>3 19 8 2 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 9 15 3 -3.</_><_>1 11 17 2 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 6 1 -4.</_><_>0 8 6 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 3 16 -8.</_><_>1 1 1 17 11.</_><_>1 2 1 16 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 1 12 -3.</_><_>0 2 3 12 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 7 2 2 -15.</_><_>8 5 9 6 1.</_><_>10 6 3 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 14 1 -11.</_><_>2 9 13 2 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 4 1 -13.</_><_>4 0 13 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 8 9 -1.</_><_>6 7 8 1 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 1 13 -7.</_><_>17 3 3 15 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 1 20 5 -2.</_><_>13 2 11 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 2 1 -1.</_><_>20 8 1 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 1 1 -15.</_><_>4 14 3 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 19 5 5 -3.</_><_>2 20 3 2 6.</_><_>4 22 2 2 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 23 12 1 -7.</_><_>9 23 7 1 6.</_><_>8 23 7 1 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 6 3 -1.</_><_>9 3 2 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 9 10 -2.</_><_>9 3 2 10 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 9 15 -1.</_><_>20 6 4 17 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 15 8 -4.</_><_>4 10 6 9 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 7 6 7 -1.</_><_>20 7 2 7 2.</_><_>21 6 2 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 6 8 -3.</_><_>4 3 3 4 6.</_><_>8 5 3 6 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 1 7 -4.</_><_>7 16 4 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 17 3 -8.</_><_>2 14 17 8 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 7 3 5 -7.</_><_>6 9 2 4 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 22 8 2 -13.</_><_>16 19 3 5 14.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 21 15 1 -3.</_><_>3 20 15 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 1 4 -5.</_><_>19 12 1 5 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 22 3 1 -3.</_><_>11 21 3 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 19 15 4 -7.</_><_>5 19 16 2 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 4 1 -1.</_><_>10 21 2 1 1.</_><_>12 21 2 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 2 8 -4.</_><_>5 0 6 8 1.</_><_>5 4 2 8 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 6 3 -5.</_><_>9 0 5 6 2.</_><_>10 0 5 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 22 5 1 -4.</_><_>4 21 4 1 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 22 3 -7.</_><_>1 2 21 2 6.</_><_>2 2 21 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 13 12 -2.</_><_>5 3 15 7 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 21 2 -5.</_><_>1 0 23 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 3 3 -1.</_><_>12 19 3 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 19 7 4 -4.</_><_>14 21 8 2 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 19 6 3 -2.</_><_>9 19 1 4 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 11 6 -2.</_><_>0 3 11 1 6.</_><_>6 10 11 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 6 2 -1.</_><_>9 3 2 1 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 11 10 -4.</_><_>16 0 4 10 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 2 5 -3.</_><_>16 4 1 3 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 14 4 -1.</_><_>10 12 14 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 16 9 -1.</_><_>7 5 7 1 10.</_><_>10 3 6 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 2 4 -3.</_><_>6 11 6 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 8 8 -3.</_><_>11 6 3 8 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 9 4 7 -2.</_><_>6 9 1 7 4.</_><_>14 9 4 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 1 6 -1.</_><_>4 17 2 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 13 3 -4.</_><_>6 19 14 1 6.</_><_>4 19 14 1 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 4 14 -7.</_><_>13 6 10 13 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 2 1 1 -7.</_><_>9 3 7 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 17 7 -3.</_><_>5 3 17 3 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 6 6 -9.</_><_>7 13 8 10 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 4 8 -3.</_><_>0 17 2 3 8.</_><_>2 20 2 3 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 17 8 5 -3.</_><_>21 17 3 5 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 4 1 -5.</_><_>19 14 5 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 6 3 2 -1.</_><_>16 6 1 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 5 13 14 -1.</_><_>5 4 5 12 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 5 8 8 -1.</_><_>12 5 4 8 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>22 16 2 6 -7.</_><_>20 15 3 7 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 13 5 6 -8.</_><_>16 10 8 10 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 14 7 6 -12.</_><_>16 18 8 2 16.</_><_>17 14 7 4 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 6 1 -3.</_><_>1 0 6 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 7 17 -2.</_><_>5 5 3 16 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 20 1 -15.</_><_>4 0 19 1 16.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 4 2 -1.</_><_>4 12 4 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 16 4 4 -3.</_><_>5 21 4 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 5 1 -12.</_><_>6 13 4 3 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 6 1 1 -2.</_><_>18 6 1 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 9 5 -2.</_><_>18 1 2 5 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 8 4 -3.</_><_>12 8 8 12 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 8 18 -3.</_><_>8 11 7 7 4.</_><_>8 12 8 5 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 6 3 -4.</_><_>13 8 6 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 12 16 2 -9.</_><_>9 11 9 4 4.</_><_>6 12 16 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 6 1 -7.</_><_>18 10 6 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 16 8 -2.</_><_>7 16 6 3 7.</_><_>5 14 16 8 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 3 1 -2.</_><_>6 0 3 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 3 19 -4.</_><_>6 0 1 21 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 15 2 1 -1.</_><_>3 13 2 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 14 5 9 -7.</_><_>2 10 4 13 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 13 4 1 -6.</_><_>15 11 4 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 14 18 -1.</_><_>4 0 7 9 2.</_><_>11 9 6 7 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 10 2 -4.</_><_>11 8 10 8 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 15 11 -2.</_><_>14 9 5 11 3.</_><_>12 9 7 12 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 14 1 3 -1.</_><_>18 15 1 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 9 1 1 -3.</_><_>18 5 1 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 18 4 2 -1.</_><_>12 18 2 1 2.</_><_>14 19 2 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 11 7 -2.</_><_>7 14 7 5 2.</_><_>14 19 4 3 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 9 6 -1.</_><_>11 7 3 2 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 17 1 6 -1.</_><_>15 17 1 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 4 3 -9.</_><_>4 2 9 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 22 5 1 -2.</_><_>14 22 1 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 7 9 -3.</_><_>8 6 3 9 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 16 4 -7.</_><_>12 5 7 4 16.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 3 7 -9.</_><_>5 4 3 9 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 2 6 14 -3.</_><_>2 0 2 9 7.</_><_>6 6 3 7 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 3 8 5 -4.</_><_>20 2 3 6 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 18 8 6 -5.</_><_>0 19 4 5 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 7 3 -5.</_><_>10 22 4 2 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 14 13 -2.</_><_>9 4 7 8 3.</_><_>16 12 6 8 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 10 8 -1.</_><_>13 9 10 2 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 12 13 -2.</_><_>3 6 6 7 4.</_><_>9 14 7 7 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 4 18 -2.</_><_>16 12 4 6 3.</_><_>16 14 5 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 10 9 -2.</_><_>6 11 9 2 5.</_><_>6 9 11 4 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 8 3 -11.</_><_>5 2 6 11 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 5 1 -9.</_><_>3 5 3 3 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 6 9 9 -6.</_><_>2 10 8 5 6.</_><_>3 9 8 6 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 1 19 8 -3.</_><_>2 1 10 4 6.</_><_>12 6 10 3 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 1 3 7 -4.</_><_>18 5 3 4 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 2 18 6 -4.</_><_>2 0 8 3 9.</_><_>12 5 11 4 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 1 1 -12.</_><_>4 13 2 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 9 4 -1.</_><_>9 10 3 4 2.</_><_>7 7 3 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 3 5 -4.</_><_>5 12 5 2 3.</_><_>8 21 3 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 3 4 -1.</_><_>7 4 1 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 1 6 12 -1.</_><_>6 5 6 4 2.</_><_>7 12 5 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 3 3 -1.</_><_>18 16 3 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 3 6 -5.</_><_>2 8 1 7 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 2 4 -3.</_><_>4 2 3 2 2.</_><_>7 5 4 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 8 1 6 -3.</_><_>0 8 3 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 3 1 -3.</_><_>10 19 3 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 20 13 3 -2.</_><_>3 20 6 2 3.</_><_>8 23 7 1 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 19 4 1 -6.</_><_>10 18 4 3 1.</_><_>10 18 4 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 2 2 -3.</_><_>12 4 6 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 4 13 -8.</_><_>13 7 10 14 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 4 2 1 -3.</_><_>12 4 6 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 21 10 3 -1.</_><_>19 21 5 2 2.</_><_>0 22 5 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 18 6 6 -13.</_><_>15 11 7 11 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 17 6 4 -1.</_><_>22 19 2 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 4 5 -2.</_><_>4 18 4 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 6 3 -4.</_><_>9 18 6 1 6.</_><_>8 18 7 1 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 6 8 -8.</_><_>8 6 7 5 5.</_><_>9 6 7 5 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 17 2 1 -3.</_><_>18 16 2 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 7 9 -2.</_><_>14 11 7 3 3.</_><_>13 5 7 9 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 15 11 -2.</_><_>9 9 5 11 3.</_><_>5 9 13 13 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 8 12 12 -3.</_><_>7 7 6 6 6.</_><_>15 14 6 5 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 5 9 -4.</_><_>13 11 6 2 15.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 9 16 -2.</_><_>8 13 8 9 2.</_><_>6 6 9 16 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 7 4 7 -1.</_><_>21 7 2 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 1 1 8 -7.</_><_>19 1 1 7 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>23 3 1 8 -7.</_><_>21 3 1 7 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 4 5 -8.</_><_>7 7 9 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 14 12 -3.</_><_>10 7 6 12 4.</_><_>8 7 6 12 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 2 10 -1.</_><_>14 9 1 4 2.</_><_>12 12 2 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 11 11 -2.</_><_>6 12 12 2 5.</_><_>7 11 10 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 10 7 2 -13.</_><_>11 7 6 6 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 16 4 1 -5.</_><_>9 15 5 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 1 1 -10.</_><_>17 14 3 3 1.</_><_>17 5 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 21 17 -1.</_><_>10 6 7 17 2.</_><_>7 5 7 17 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 14 15 -2.</_><_>9 9 6 7 5.</_><_>9 10 5 6 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 1 1 -3.</_><_>4 15 1 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 4 1 -1.</_><_>4 16 2 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 3 1 -16.</_><_>3 15 4 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 3 1 1 -10.</_><_>13 2 3 3 1.</_><_>11 3 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 16 12 -2.</_><_>4 8 8 8 3.</_><_>12 16 7 7 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 12 7 -2.</_><_>6 6 14 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 18 2 1 -5.</_><_>18 17 1 5 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 13 1 -13.</_><_>9 17 14 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 11 3 1 -1.</_><_>1 11 1 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 17 2 1 -6.</_><_>17 16 3 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 1 10 -3.</_><_>10 7 3 10 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 1 8 18 -3.</_><_>1 0 23 19 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 3 5 -1.</_><_>6 3 1 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 5 22 -2.</_><_>13 1 10 22 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 5 2 -4.</_><_>1 7 4 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 7 4 3 -1.</_><_>15 8 4 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 11 1 -3.</_><_>6 15 11 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 3 9 10 -3.</_><_>11 4 3 9 5.</_><_>10 2 4 11 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 1 5 -6.</_><_>14 2 3 5 1.</_><_>14 2 3 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 7 9 7 -7.</_><_>12 2 10 22 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 2 1 -9.</_><_>9 1 9 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 20 6 4 -1.</_><_>1 20 3 2 2.</_><_>4 22 2 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 20 2 4 -3.</_><_>6 22 3 1 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 0 6 4 -1.</_><_>18 0 2 3 2.</_><_>20 2 3 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 18 8 2 -1.</_><_>8 18 4 1 2.</_><_>12 19 4 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 19 6 2 -1.</_><_>8 19 3 1 2.</_><_>11 20 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 17 3 5 -4.</_><_>7 20 4 1 15.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 19 2 2 -1.</_><_>5 21 2 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 17 3 6 -2.</_><_>5 18 4 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 9 6 8 -5.</_><_>14 9 3 5 8.</_><_>17 13 3 4 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 23 6 1 -16.</_><_>17 21 3 1 16.</_><_>16 13 8 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 23 10 1 -2.</_><_>19 22 2 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 23 8 1 -3.</_><_>18 23 3 1 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 1 10 -5.</_><_>8 6 5 10 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 15 9 -3.</_><_>8 8 7 8 4.</_><_>11 6 5 9 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 15 13 1 -3.</_><_>6 14 13 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 2 3 -1.</_><_>18 16 2 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 13 13 3 -1.</_><_>5 14 13 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 3 6 -1.</_><_>10 1 1 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 21 2 1 -3.</_><_>16 20 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 2 2 -14.</_><_>6 3 8 5 1.</_><_>10 2 4 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 2 1 -1.</_><_>19 4 1 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 11 8 3 -3.</_><_>12 8 8 9 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 3 9 -3.</_><_>15 12 4 2 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 6 3 -4.</_><_>0 0 4 2 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 5 5 -2.</_><_>3 3 2 5 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 2 1 10 -4.</_><_>2 2 2 10 1.</_><_>21 3 2 10 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 3 4 1 -9.</_><_>18 3 3 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 1 7 4 -5.</_><_>16 0 3 3 8.</_><_>19 3 3 2 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 2 1 -2.</_><_>7 3 2 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 22 2 2 -1.</_><_>5 21 2 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 1 15 -2.</_><_>9 6 2 8 1.</_><_>12 14 1 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 21 9 1 -3.</_><_>8 20 9 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 8 7 -2.</_><_>14 9 1 7 8.</_><_>7 9 8 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 6 8 -6.</_><_>1 9 18 8 1.</_><_>11 9 5 7 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 7 4 -6.</_><_>10 9 3 4 7.</_><_>8 9 7 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 2 6 -1.</_><_>11 1 1 3 2.</_><_>12 4 1 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 1 2 -10.</_><_>11 0 6 3 1.</_><_>10 0 1 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 7 12 -1.</_><_>7 4 7 4 2.</_><_>10 12 7 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 6 7 14 -2.</_><_>6 16 8 6 2.</_><_>7 5 7 14 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 2 9 -2.</_><_>5 9 3 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 5 12 -3.</_><_>8 16 7 7 2.</_><_>10 16 6 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 6 1 11 -11.</_><_>16 6 3 10 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 6 14 -2.</_><_>1 0 12 14 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 16 6 8 -1.</_><_>0 16 3 4 2.</_><_>3 20 2 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 2 3 -1.</_><_>4 18 2 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 3 10 -11.</_><_>16 7 6 11 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 18 18 3 -3.</_><_>3 19 16 1 5.</_><_>5 19 16 1 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 17 2 1 -3.</_><_>4 16 2 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 17 6 2 -1.</_><_>9 17 3 1 2.</_><_>12 18 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 12 10 -1.</_><_>8 4 6 5 2.</_><_>16 9 5 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 7 3 -4.</_><_>1 3 6 2 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 23 4 -4.</_><_>0 12 20 3 3.</_><_>1 15 23 4 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 9 10 12 -3.</_><_>9 10 6 6 5.</_><_>14 16 6 5 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 14 1 2 -1.</_><_>18 15 2 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 5 2 -16.</_><_>17 13 5 6 3.</_><_>16 9 6 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 8 5 9 -4.</_><_>15 11 4 3 15.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 13 4 5 -9.</_><_>17 6 5 18 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 3 5 -14.</_><_>2 9 4 4 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 6 3 17 -5.</_><_>16 12 4 7 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 18 4 5 -7.</_><_>19 17 3 3 8.</_><_>22 20 2 3 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 21 2 3 -3.</_><_>18 21 6 2 1.</_><_>15 21 2 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 17 3 5 -7.</_><_>17 20 4 2 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 3 6 2 -3.</_><_>0 4 6 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 18 6 2 -1.</_><_>10 18 3 1 2.</_><_>13 19 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 6 14 -6.</_><_>19 2 3 13 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 1 7 -3.</_><_>11 1 3 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 4 8 12 -1.</_><_>12 4 2 3 16.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 16 11 -2.</_><_>1 1 17 21 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 7 7 1 -3.</_><_>4 6 7 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 1 6 -7.</_><_>4 0 1 7 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 6 1 -3.</_><_>6 7 6 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 20 3 4 -1.</_><_>11 20 1 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 8 3 9 -1.</_><_>13 8 1 9 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 10 12 -4.</_><_>6 10 11 4 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 6 9 -1.</_><_>9 6 2 3 4.</_><_>9 6 2 1 15.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 7 8 -3.</_><_>9 4 8 5 2.</_><_>9 3 6 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 8 10 10 -5.</_><_>3 13 11 5 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 6 7 -5.</_><_>9 20 4 4 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 10 15 3 -7.</_><_>6 12 12 2 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 7 9 -5.</_><_>8 2 6 4 7.</_><_>10 2 6 4 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 7 1 -6.</_><_>10 11 6 1 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 12 8 5 -3.</_><_>2 5 7 17 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 8 7 -3.</_><_>11 7 2 6 14.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 11 1 6 -7.</_><_>4 5 2 18 1.</_><_>7 12 1 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 2 1 -2.</_><_>3 13 4 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 12 6 -1.</_><_>10 2 6 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 12 1 -3.</_><_>6 17 12 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 17 7 -3.</_><_>4 19 17 3 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 20 9 3 -5.</_><_>9 21 8 1 8.</_><_>7 21 9 1 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 3 6 9 -8.</_><_>12 5 1 3 16.</_><_>9 3 6 9 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 11 16 6 -1.</_><_>6 13 16 3 1.</_><_>6 13 16 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 7 8 -1.</_><_>11 5 2 2 14.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 7 10 7 -7.</_><_>12 7 5 7 7.</_><_>8 7 9 7 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 4 7 -11.</_><_>11 6 2 7 11.</_><_>10 7 5 6 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 4 4 -14.</_><_>6 1 12 6 2.</_><_>7 3 4 4 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 1 3 -1.</_><_>7 0 1 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 13 10 -2.</_><_>7 6 13 5 2.</_><_>6 7 13 10 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 18 2 -6.</_><_>4 1 15 1 7.</_><_>3 0 18 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 19 3 2 -3.</_><_>17 17 3 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 12 2 6 -11.</_><_>13 7 2 11 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 5 9 -4.</_><_>17 14 3 5 6.</_><_>21 21 2 3 15.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 18 6 6 -2.</_><_>17 18 4 3 3.</_><_>21 21 3 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 7 4 6 -1.</_><_>19 9 4 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 8 2 13 -15.</_><_>15 8 5 11 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 17 2 1 -3.</_><_>18 16 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 14 14 8 -1.</_><_>16 16 8 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 15 1 1 -3.</_><_>11 15 3 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 6 2 -1.</_><_>11 14 2 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 14 6 9 -3.</_><_>11 13 4 5 4.</_><_>14 18 4 5 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 6 2 -1.</_><_>13 14 2 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 4 3 3 -1.</_><_>11 4 1 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 5 18 12 -2.</_><_>8 9 5 6 7.</_><_>10 9 5 3 15.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 2 3 -4.</_><_>7 15 3 8 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 3 4 -1.</_><_>17 2 4 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 4 8 -6.</_><_>3 4 4 4 6.</_><_>5 7 7 2 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 11 3 -1.</_><_>13 2 11 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 6 2 -1.</_><_>9 19 3 1 2.</_><_>12 20 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 20 3 2 -1.</_><_>15 22 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 21 5 3 -1.</_><_>10 22 5 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>21 0 3 4 -5.</_><_>22 2 2 5 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 1 1 -2.</_><_>4 17 2 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 0 4 7 -5.</_><_>21 0 1 3 16.</_><_>20 1 2 5 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 16 14 -1.</_><_>2 8 7 8 2.</_><_>10 15 8 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 22 6 2 -1.</_><_>2 22 3 1 2.</_><_>3 23 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 3 5 15 -4.</_><_>4 6 3 11 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 6 2 3 -12.</_><_>9 3 6 9 1.</_><_>12 6 3 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 16 6 -1.</_><_>0 2 8 2 3.</_><_>8 4 8 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 22 6 2 -4.</_><_>4 22 4 2 3.</_><_>4 22 6 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 9 4 10 -3.</_><_>18 1 6 20 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 3 11 -3.</_><_>2 20 3 3 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 2 1 -2.</_><_>3 17 2 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 6 4 7 -5.</_><_>12 6 1 7 10.</_><_>10 5 3 8 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 1 2 12 -3.</_><_>17 1 1 7 5.</_><_>18 7 1 6 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 4 1 1 -4.</_><_>9 4 4 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 20 17 -1.</_><_>10 4 7 16 2.</_><_>7 4 7 16 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 15 6 9 -2.</_><_>0 15 4 5 3.</_><_>3 20 3 4 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 7 -2.</_><_>9 8 6 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 13 8 -2.</_><_>11 8 6 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 9 6 -2.</_><_>12 7 3 6 3.</_><_>7 7 9 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 2 1 1 -1.</_><_>18 2 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 13 15 9 -3.</_><_>4 5 14 19 1.</_><_>5 13 15 9 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 12 10 -3.</_><_>12 0 7 3 9.</_><_>18 4 5 5 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 10 1 -4.</_><_>10 4 4 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 21 17 -1.</_><_>11 4 7 17 2.</_><_>6 4 7 17 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 16 3 -9.</_><_>6 4 16 1 14.</_><_>6 3 17 2 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 14 4 6 -7.</_><_>3 6 4 14 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 7 12 12 -3.</_><_>0 7 6 6 6.</_><_>6 13 7 6 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 5 20 -3.</_><_>3 2 4 19 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 3 3 -1.</_><_>5 10 3 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 12 1 -2.</_><_>1 10 12 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 7 6 4 -6.</_><_>9 8 7 2 5.</_><_>9 7 6 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 20 14 2 -11.</_><_>8 20 11 4 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 2 7 -10.</_><_>11 17 2 7 5.</_><_>9 17 6 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 11 8 3 -4.</_><_>2 13 9 2 3.</_><_>3 12 7 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 13 3 3 -1.</_><_>3 14 3 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 2 12 -1.</_><_>9 2 1 12 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 0 1 4 -3.</_><_>16 1 2 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 2 2 -1.</_><_>19 0 1 1 2.</_><_>20 1 1 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 11 6 4 -2.</_><_>11 11 1 4 6.</_><_>10 11 6 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>21 1 1 4 -1.</_><_>20 1 1 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 6 9 11 -3.</_><_>2 10 10 3 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 11 7 6 -3.</_><_>2 11 3 3 7.</_><_>5 14 3 3 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 7 9 6 -3.</_><_>3 11 8 2 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 1 3 -1.</_><_>4 0 1 1 2.</_><_>6 0 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 3 2 -1.</_><_>5 5 2 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 0 12 4 -1.</_><_>14 0 6 2 2.</_><_>17 2 6 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 4 2 -3.</_><_>20 7 2 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 10 22 -2.</_><_>13 7 9 7 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 6 4 -1.</_><_>18 0 2 2 3.</_><_>20 2 2 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 16 9 3 -3.</_><_>8 17 8 1 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 16 10 3 -1.</_><_>8 17 10 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 12 13 9 -1.</_><_>7 15 13 3 2.</_><_>9 14 13 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 14 7 4 -3.</_><_>11 17 5 3 3.</_><_>8 16 5 4 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 14 16 8 -3.</_><_>5 17 16 3 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 19 2 1 -14.</_><_>5 17 4 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 20 2 4 -1.</_><_>3 20 1 2 2.</_><_>4 22 1 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 0 10 1 -4.</_><_>1 1 8 1 2.</_><_>15 1 8 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 8 13 11 -1.</_><_>6 10 12 3 2.</_><_>5 11 12 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 17 3 4 -2.</_><_>13 17 1 4 3.</_><_>10 17 3 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 3 1 -7.</_><_>17 16 3 6 1.</_><_>13 16 3 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 11 1 5 -7.</_><_>8 9 1 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 2 4 -1.</_><_>8 19 1 4 1.</_><_>11 20 1 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 9 1 6 -6.</_><_>7 9 6 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 7 4 -13.</_><_>0 0 10 6 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 3 3 -8.</_><_>18 0 3 2 6.</_><_>21 2 2 2 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 3 8 -1.</_><_>7 8 3 4 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 6 1 -4.</_><_>2 0 4 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 20 1 4 -1.</_><_>6 19 1 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 16 7 8 -1.</_><_>3 16 2 7 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 19 1 3 -1.</_><_>7 22 1 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 9 5 2 -1.</_><_>1 11 5 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 1 3 5 -2.</_><_>0 0 2 5 2.</_><_>10 4 2 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 5 9 7 -1.</_><_>15 5 3 7 2.</_><_>13 15 3 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 5 4 -2.</_><_>20 0 1 2 10.</_><_>21 2 2 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 1 2 14 -3.</_><_>21 1 1 12 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 3 2 -7.</_><_>14 1 7 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 14 1 1 -1.</_><_>4 15 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 14 5 -6.</_><_>13 2 7 6 5.</_><_>2 3 14 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 8 12 -2.</_><_>8 16 7 7 2.</_><_>9 7 8 12 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 21 8 1 -10.</_><_>8 20 9 3 1.</_><_>7 20 9 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 23 8 1 -4.</_><_>8 22 8 2 1.</_><_>8 22 8 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 4 1 4 -3.</_><_>12 4 3 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 10 1 4 -6.</_><_>10 10 6 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 9 2 -4.</_><_>8 6 8 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 1 9 -9.</_><_>18 0 2 8 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 0 4 4 -1.</_><_>19 0 2 2 2.</_><_>21 2 2 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 7 3 6 -7.</_><_>8 7 7 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 5 4 2 -7.</_><_>5 5 7 1 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 9 15 10 -1.</_><_>9 9 5 10 2.</_><_>10 9 5 10 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 0 6 2 -2.</_><_>6 0 3 2 2.</_><_>3 1 6 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 2 1 -3.</_><_>4 19 2 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 15 4 1 -1.</_><_>18 17 1 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 1 3 -4.</_><_>7 0 4 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 12 7 -3.</_><_>14 9 4 9 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 5 11 13 -2.</_><_>7 9 4 4 9.</_><_>7 5 12 12 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 3 6 1 -5.</_><_>4 4 5 1 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 9 1 -5.</_><_>0 1 6 1 4.</_><_>16 1 7 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 19 1 5 -16.</_><_>13 15 3 9 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 3 16 20 -1.</_><_>4 12 16 10 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 9 14 9 -2.</_><_>14 9 4 9 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 11 15 3 -1.</_><_>8 12 5 1 4.</_><_>7 12 5 1 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 1 12 9 -1.</_><_>12 0 6 5 2.</_><_>15 5 8 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 9 1 -1.</_><_>10 3 3 1 2.</_><_>11 3 3 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 6 2 -1.</_><_>3 10 2 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 2 4 2 -1.</_><_>9 2 1 1 4.</_><_>10 3 2 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 16 5 1 -1.</_><_>12 16 1 1 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 13 1 4 -3.</_><_>13 13 2 4 1.</_><_>11 13 1 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 17 6 7 -2.</_><_>9 17 2 7 3.</_><_>10 17 6 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 20 2 1 -1.</_><_>4 18 1 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 22 3 2 -4.</_><_>18 18 2 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 3 3 10 -6.</_><_>7 3 4 9 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 15 3 9 -1.</_><_>12 15 1 9 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 8 10 -3.</_><_>13 1 5 12 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 20 3 4 -1.</_><_>3 20 1 2 3.</_><_>4 22 1 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 12 1 8 -5.</_><_>19 15 1 5 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 13 6 1 -6.</_><_>19 10 5 6 1.</_><_>12 22 6 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 2 3 -1.</_><_>9 2 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 10 6 3 -1.</_><_>15 10 1 3 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 11 9 5 -5.</_><_>11 13 8 2 14.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 7 4 12 -3.</_><_>7 7 2 6 6.</_><_>9 13 2 7 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 13 7 11 -2.</_><_>17 13 4 5 4.</_><_>21 19 3 5 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 23 8 1 -2.</_><_>15 22 8 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 0 1 7 -13.</_><_>18 0 1 7 6.</_><_>16 1 5 5 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 6 3 2 -3.</_><_>1 4 3 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 3 3 3 -11.</_><_>0 3 10 5 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 1 -1.</_><_>11 15 1 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 2 2 -1.</_><_>3 0 1 1 2.</_><_>4 1 1 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 1 5 -2.</_><_>2 1 1 2 2.</_><_>3 3 1 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>21 10 2 2 -1.</_><_>21 10 1 1 2.</_><_>22 11 1 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 2 2 -3.</_><_>2 6 2 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 6 2 -1.</_><_>4 9 2 1 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 5 9 9 -2.</_><_>5 8 9 2 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 10 13 3 -11.</_><_>5 7 12 9 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 9 6 -1.</_><_>12 5 1 6 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 6 4 3 -9.</_><_>10 5 9 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 4 1 5 -16.</_><_>5 5 4 4 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 2 10 -2.</_><_>5 6 1 8 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 19 1 4 -6.</_><_>8 19 5 4 1.</_><_>8 19 1 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 13 4 1 -5.</_><_>7 11 4 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 8 5 6 -1.</_><_>7 10 5 2 2.</_><_>8 7 5 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 9 8 3 -3.</_><_>5 6 8 9 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 4 3 5 -5.</_><_>6 4 1 5 8.</_><_>5 3 3 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>21 13 3 10 -1.</_><_>23 21 1 3 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 7 12 -3.</_><_>7 4 9 4 4.</_><_>9 14 9 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 2 2 15 -4.</_><_>17 1 1 9 7.</_><_>18 9 1 8 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 3 1 -1.</_><_>2 9 1 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 6 7 11 -5.</_><_>7 11 10 3 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 19 16 1 -3.</_><_>1 18 16 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 18 1 1 -1.</_><_>4 19 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 17 20 3 -1.</_><_>2 18 20 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 1 1 -2.</_><_>13 0 1 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 19 3 -6.</_><_>2 3 19 1 9.</_><_>1 3 21 1 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 6 4 -2.</_><_>11 2 6 2 2.</_><_>9 4 6 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 1 14 -13.</_><_>4 0 3 15 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 5 9 8 -7.</_><_>7 7 4 5 13.</_><_>13 5 10 8 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 9 9 6 -6.</_><_>13 11 11 3 5.</_><_>15 12 9 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 22 3 2 -4.</_><_>17 20 2 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 23 2 1 -3.</_><_>17 18 1 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 1 9 15 -1.</_><_>3 5 9 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 9 21 2 -2.</_><_>8 8 7 3 2.</_><_>2 9 21 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 2 7 -5.</_><_>12 6 5 7 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 10 6 4 -1.</_><_>9 12 6 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 2 6 -12.</_><_>6 0 2 7 5.</_><_>5 0 2 6 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 0 9 1 -2.</_><_>6 3 9 1 1.</_><_>9 3 9 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 10 6 14 -4.</_><_>2 10 2 13 13.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 8 3 -7.</_><_>0 1 7 2 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 9 12 -1.</_><_>0 11 9 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 4 3 -13.</_><_>0 0 7 3 4.</_><_>14 14 4 3 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 9 3 -3.</_><_>11 14 8 1 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 15 12 3 -4.</_><_>8 16 13 1 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 9 9 12 -2.</_><_>7 15 9 5 2.</_><_>8 17 9 2 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 14 14 3 -1.</_><_>7 15 14 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 16 12 1 -3.</_><_>6 15 12 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 14 1 -13.</_><_>8 14 15 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 1 1 11 -4.</_><_>13 1 4 11 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 2 3 -1.</_><_>5 16 2 1 2.</_><_>5 15 1 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 1 4 7 -7.</_><_>10 1 3 6 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 0 7 2 -5.</_><_>19 0 5 1 14.</_></rects><tilted>0</tilted></_>
<_><rects><_>22 2 2 5 -9.</_><_>18 4 6 3 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 6 18 14 -1.</_><_>0 6 9 7 2.</_><_>11 15 7 9 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 0 19 9 -2.</_><_>2 2 21 4 2.</_><_>4 3 19 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 12 17 12 -2.</_><_>5 1 18 23 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 6 16 14 -2.</_><_>4 13 16 7 2.</_><_>4 7 16 14 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 9 1 5 -6.</_><_>1 9 3 5 1.</_><_>1 9 3 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 10 1 7 -3.</_><_>0 10 3 7 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 13 2 4 -9.</_><_>0 12 6 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 3 5 6 -1.</_><_>18 5 5 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 0 3 4 -1.</_><_>12 1 1 1 12.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 7 16 -3.</_><_>3 2 21 16 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 3 5 -1.</_><_>11 8 1 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 3 8 -1.</_><_>11 2 1 8 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 6 9 -4.</_><_>9 3 1 10 11.</_><_>7 4 2 9 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 3 5 -1.</_><_>14 3 1 5 2.</_><_>18 13 1 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 2 9 11 -2.</_><_>4 3 4 5 5.</_><_>10 9 4 4 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 16 1 1 -6.</_><_>18 15 2 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 15 3 1 -1.</_><_>10 15 1 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 15 3 1 -1.</_><_>11 15 1 1 2.</_><_>12 15 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 1 5 -4.</_><_>6 3 4 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 2 20 20 -1.</_><_>9 2 7 19 2.</_><_>9 0 7 19 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 1 2 1 -10.</_><_>2 1 6 3 1.</_><_>7 19 2 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 15 2 4 -1.</_><_>5 16 1 1 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 4 14 17 -2.</_><_>12 2 5 19 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 7 6 7 -1.</_><_>13 7 2 7 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 8 6 6 -10.</_><_>5 10 15 8 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 3 4 11 -2.</_><_>8 6 2 4 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 6 3 -2.</_><_>11 19 2 5 2.</_><_>6 10 8 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 19 3 4 -2.</_><_>11 17 1 4 3.</_><_>11 16 1 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 7 7 4 -1.</_><_>8 8 7 2 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 8 1 -3.</_><_>6 4 3 2 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 11 2 5 -9.</_><_>15 6 3 15 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 4 13 -2.</_><_>6 0 8 13 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 8 3 10 -2.</_><_>15 11 4 3 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 14 1 9 -7.</_><_>13 14 3 7 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 10 13 12 -1.</_><_>10 10 4 13 2.</_><_>15 9 4 13 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 5 12 16 -2.</_><_>6 5 7 8 3.</_><_>14 12 6 9 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 8 14 9 -2.</_><_>6 12 14 2 4.</_><_>6 5 13 11 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 14 4 -2.</_><_>2 10 14 8 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 14 12 8 -5.</_><_>10 15 11 4 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 2 4 -4.</_><_>8 11 6 4 1.</_><_>12 11 2 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 14 2 3 -2.</_><_>13 14 2 3 1.</_><_>10 14 2 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 2 5 19 -1.</_><_>6 7 4 6 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 22 1 2 -1.</_><_>16 21 1 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 18 8 6 -1.</_><_>15 18 4 3 2.</_><_>19 23 4 1 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 21 3 2 -2.</_><_>13 22 6 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 6 9 6 -1.</_><_>9 7 3 3 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>15 2 2 6 -3.</_><_>15 2 1 3 6.</_><_>15 5 3 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 1 12 22 -1.</_><_>6 2 6 11 2.</_><_>13 11 6 11 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 2 1 -3.</_><_>17 17 3 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 17 17 -1.</_><_>9 1 8 18 1.</_><_>5 0 8 18 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 20 10 1 -3.</_><_>7 19 10 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 21 2 2 -2.</_><_>3 19 2 2 1.</_><_>2 16 2 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 18 12 -1.</_><_>6 4 8 6 2.</_><_>10 4 5 6 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 3 8 5 -12.</_><_>6 1 16 6 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 5 1 3 -3.</_><_>13 5 3 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 23 10 1 -3.</_><_>17 23 6 1 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 6 10 9 -3.</_><_>10 9 9 3 10.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 8 3 -1.</_><_>14 12 8 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 12 8 2 -5.</_><_>12 13 5 1 16.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 3 3 -9.</_><_>14 8 2 3 7.</_><_>10 8 2 4 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 5 1 -10.</_><_>5 9 15 3 1.</_><_>9 10 5 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 0 9 9 -5.</_><_>10 6 9 5 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 0 2 2 -1.</_><_>2 0 1 1 2.</_><_>3 1 1 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 8 5 2 -3.</_><_>19 6 5 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 8 5 3 -1.</_><_>16 9 5 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 4 4 6 -2.</_><_>19 4 1 3 8.</_><_>20 6 2 4 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 0 8 3 -1.</_><_>0 0 24 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 5 10 -2.</_><_>16 10 3 3 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 8 8 10 -1.</_><_>11 11 9 3 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 15 1 1 -10.</_><_>17 14 3 3 1.</_><_>1 16 1 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 7 6 1 -3.</_><_>14 6 6 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 3 4 1 -13.</_><_>8 3 4 1 6.</_><_>3 3 7 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 3 7 1 -3.</_><_>16 2 7 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 0 18 12 -1.</_><_>3 4 16 4 2.</_><_>6 1 15 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 17 1 4 -5.</_><_>0 13 2 8 1.</_><_>0 16 1 4 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 20 6 3 -8.</_><_>17 0 5 2 7.</_><_>9 20 6 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 4 3 5 -8.</_><_>0 4 6 4 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 16 1 3 -1.</_><_>4 17 1 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 19 8 2 -1.</_><_>7 19 4 1 2.</_><_>11 20 4 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 3 1 -8.</_><_>16 16 4 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>7 18 8 2 -1.</_><_>7 18 4 1 2.</_><_>11 19 4 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 7 2 -11.</_><_>11 13 8 3 3.</_><_>11 11 7 6 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 17 6 3 -9.</_><_>5 20 6 1 14.</_><_>3 19 8 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 16 2 4 -1.</_><_>18 18 2 1 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 0 12 8 -3.</_><_>12 3 6 6 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>18 8 3 16 -5.</_><_>19 10 5 6 8.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 11 6 1 -4.</_><_>11 10 8 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 2 6 20 -3.</_><_>11 1 2 11 8.</_><_>13 12 3 10 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>1 2 3 6 -1.</_><_>1 4 3 2 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 13 15 3 -2.</_><_>9 14 6 1 15.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 18 3 1 -1.</_><_>17 19 3 1 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 4 18 18 -1.</_><_>3 4 9 9 2.</_><_>10 13 9 9 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 18 6 3 -5.</_><_>6 15 5 6 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>4 8 11 3 -2.</_><_>4 10 11 2 2.</_><_>5 10 11 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>5 7 4 11 -11.</_><_>3 5 11 11 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 10 1 2 -6.</_><_>7 10 3 2 1.</_><_>7 10 3 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>10 10 2 6 -3.</_><_>8 10 6 6 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>2 8 9 7 -2.</_><_>2 10 9 2 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>3 16 2 2 -2.</_><_>3 17 2 2 1.</_><_>4 18 2 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 3 3 3 -8.</_><_>15 4 8 2 2.</_><_>14 5 4 2 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>20 18 4 5 -7.</_><_>19 18 3 3 8.</_><_>22 21 2 3 11.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>12 4 1 10 -3.</_><_>11 4 3 10 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>0 0 14 10 -2.</_><_>0 0 6 7 3.</_><_>8 5 6 5 5.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 21 2 1 -3.</_><_>17 18 2 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>16 7 5 17 -5.</_><_>16 12 5 6 14.</_></rects><tilted>0</tilted></_>
<_><rects><_>8 12 5 6 -7.</_><_>8 15 4 3 9.</_><_>10 13 5 5 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>19 18 4 6 -2.</_><_>19 17 2 4 3.</_><_>21 21 2 3 4.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 1 11 20 -2.</_><_>13 7 9 7 7.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 8 3 5 -1.</_><_>14 8 1 5 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 1 3 1 -1.</_><_>10 0 1 1 3.</_></rects><tilted>0</tilted></_>
<_><rects><_>9 0 1 7 -1.</_><_>7 1 2 2 1.</_><_>10 2 1 3 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>6 0 11 2 -5.</_><_>11 3 4 2 7.</_><_>4 5 9 3 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 20 4 2 -1.</_><_>11 20 2 1 2.</_><_>13 21 2 1 2.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 19 4 4 -5.</_><_>15 19 3 3 9.</_></rects><tilted>0</tilted></_>
<_><rects><_>11 13 7 4 -13.</_><_>9 8 6 10 6.</_></rects><tilted>0</tilted></_>
<_><rects><_>17 4 1 5 -3.</_><_>16 4 3 5 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>13 5 6 1 -1.</_><_>16 4 3 2 1.</_></rects><tilted>0</tilted></_>
<_><rects><_>14 11 7 1 -6.</_><_>12 10 7 6 1.</_></rects><tilted>0</tilted></_></features></cascade></opencv_storage>
