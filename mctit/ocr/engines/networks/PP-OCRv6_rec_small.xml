<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="x" type="Parameter" version="opset1">
			<data shape="?,3,48,?" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="x">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="conv2d_68.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="48, 3, 3, 3" offset="0" size="5184" />
			<output>
				<port id="0" precision="FP32" names="conv2d_68.w_0">
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="Conv.0" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.0.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="p2o.pd_op.reshape.0.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="5184" size="192" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.0.0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Add.0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.1,p2o.pd_op.add.0.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Relu.0" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.relu.0.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="MaxPool.0" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" kernel="2, 2" rounding_type="floor" auto_pad="same_upper" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="auto.cast.3,p2o.builtin.combine.0.0_0,p2o.pd_op.pool2d.0.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_63102" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="5376" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="Constant_63104" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="5568" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="Constant_63106" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Constant_63108" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="FakeQuantize_63109" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="Constant_63068" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="5376" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="Constant_63070" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="5568" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Constant_63072" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="Constant_63074" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="FakeQuantize_63075" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="Constant_63077" type="Const" version="opset1">
			<data element_type="i8" shape="24, 48, 2, 2" offset="5768" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>48</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Convert_63078" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>24</dim>
					<dim>48</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>48</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Constant_63080" type="Const" version="opset1">
			<data element_type="f32" shape="24, 1, 1, 1" offset="10376" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Multiply_63081" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>48</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
					<dim>48</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Conv.1" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>48</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.1.0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Constant_63083" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="10472" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Add.2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.3,p2o.pd_op.add.1.0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Relu.1" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.relu.1.0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="Constant_63085" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="10568" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="Constant_63087" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="10664" size="96" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_63089" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="Constant_63091" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="FakeQuantize_63092" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Constant_63094" type="Const" version="opset1">
			<data element_type="i8" shape="48, 24, 2, 2" offset="10760" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>24</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Convert_63095" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>24</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>24</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Constant_63097" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="15368" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Multiply_63098" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>24</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>24</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Conv.2" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>24</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.2.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Constant_63100" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="15560" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Add.4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.5,p2o.pd_op.add.2.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Relu.2" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="auto.cast.4,p2o.builtin.combine.0.0_1,p2o.pd_op.relu.2.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Constant_63111" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="5376" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Constant_63113" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="15752" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Constant_63115" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Constant_63117" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="FakeQuantize_63118" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Concat.0" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Concat.1,p2o.pd_op.concat.0.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Constant_63120" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96, 3, 3" offset="15944" size="41472" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Convert_63121" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Constant_63123" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="57416" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Multiply_63124" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Conv.3" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.3.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Constant_63126" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="57608" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Add.6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.7,p2o.pd_op.add.3.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Relu.3" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.relu.3.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Constant_63128" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="5376" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Constant_63130" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="57800" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Constant_63132" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Constant_63134" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="FakeQuantize_63135" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Constant_63137" type="Const" version="opset1">
			<data element_type="i8" shape="96, 48, 1, 1" offset="57992" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="Convert_63138" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Constant_63140" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="62600" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="Multiply_63141" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Conv.4" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.4.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Constant_63143" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="62984" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Add.8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.9,p2o.pd_op.add.4.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Relu.4" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.relu.4.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Reshape_49243" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 3, 3" offset="63368" size="3456" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Conv.5" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.0.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="p2o.pd_op.reshape.5.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="66824" size="384" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.5.0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Add.10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.11,p2o.pd_op.add.5.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_49286" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67208" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="ReduceMean.0" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="ReduceMean.1,p2o.pd_op.mean.0.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="conv2d_7.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="24, 96, 1, 1" offset="67224" size="9216" />
			<output>
				<port id="0" precision="FP32" names="conv2d_7.w_0">
					<dim>24</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Conv.6" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.5.0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="p2o.pd_op.reshape.6.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 24, 1, 1" offset="76440" size="96" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.6.0">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Add.12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.13,p2o.pd_op.add.6.0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Relu.5" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.relu.5.0">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="conv2d_8.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="96, 24, 1, 1" offset="76536" size="9216" />
			<output>
				<port id="0" precision="FP32" names="conv2d_8.w_0">
					<dim>96</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Conv.7" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.6.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="p2o.pd_op.reshape.7.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="85752" size="384" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.7.0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Add.14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.15,p2o.pd_op.add.7.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Constant_49302" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="81" name="Constant_49303" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="82" name="HardSigmoid.0" type="HardSigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="p2o.pd_op.hardsigmoid.0.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Mul.0" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.1,p2o.pd_op.multiply.0.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Constant_63145" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="86144" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Constant_63147" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="86528" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Constant_63149" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Constant_63151" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="FakeQuantize_63152" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Constant_63154" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="86912" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Convert_63155" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Constant_63157" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="105344" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Multiply_63158" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Conv.8" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.7.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Constant_63160" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="106112" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Add.16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.17,auto.cast.11,p2o.pd_op.add.8.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Mul.4" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.0.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Constant_63162" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="106880" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Constant_63164" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="107648" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_63166" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Constant_63168" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="FakeQuantize_63169" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Constant_63171" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="108416" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Convert_63172" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_63174" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="126848" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Multiply_63175" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Conv.9" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.8.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_63177" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="127232" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Add.20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.21,p2o.pd_op.add.9.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Add.22" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.23,p2o.pd_op.add.10.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Reshape_49339" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 3, 3" offset="127616" size="3456" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Conv.10" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.1.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="p2o.pd_op.reshape.10.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="131072" size="384" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.10.0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Add.24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.25,p2o.pd_op.add.11.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Constant_63179" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="131456" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Constant_63181" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="131840" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Constant_63183" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Constant_63185" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="FakeQuantize_63186" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_63188" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="132224" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Convert_63189" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_63191" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="150656" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Multiply_63192" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Conv.11" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.9.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_63194" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="151424" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Add.26" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.27,auto.cast.15,p2o.pd_op.add.12.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Mul.7" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.1.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_63196" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="152192" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_63198" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="152960" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_63200" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_63202" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="FakeQuantize_63203" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_63205" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="153728" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Convert_63206" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_63208" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="172160" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Multiply_63209" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Conv.12" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.10.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_63211" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="172544" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Add.30" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.31,p2o.pd_op.add.13.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Add.32" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.33,p2o.pd_op.add.14.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Reshape_49414" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 3, 3" offset="172928" size="3456" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Conv.13" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.2.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="p2o.pd_op.reshape.13.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="176384" size="384" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.13.0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Add.34" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.35,p2o.pd_op.add.15.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Constant_63213" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="176768" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Constant_63215" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="177152" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Constant_63217" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Constant_63219" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="FakeQuantize_63220" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Constant_63222" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="177536" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Convert_63223" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_63225" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="195968" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Multiply_63226" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Conv.14" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.11.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_63228" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="196736" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Add.36" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.37,auto.cast.19,p2o.pd_op.add.16.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Mul.10" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.2.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Constant_63230" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="197504" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Constant_63232" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="198272" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Constant_63234" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Constant_63236" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="FakeQuantize_63237" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Constant_63239" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="199040" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Convert_63240" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Constant_63242" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="217472" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Multiply_63243" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Conv.15" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.12.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_63245" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="217856" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Add.40" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.41,p2o.pd_op.add.17.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Add.42" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.43,p2o.pd_op.add.18.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Reshape_49489" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 3, 3" offset="218240" size="3456" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Conv.16" type="GroupConvolution" version="opset1">
			<data strides="2, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.3.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="p2o.pd_op.reshape.16.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="221696" size="384" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.16.0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Add.44" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.45,p2o.pd_op.add.19.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Constant_63247" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="222080" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Constant_63249" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="222464" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_63251" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_63253" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="FakeQuantize_63254" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_63256" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="222848" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Convert_63257" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Constant_63259" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="241280" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Multiply_63260" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Conv.17" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.13.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Constant_63262" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="242048" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Add.46" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.47,auto.cast.23,p2o.pd_op.add.20.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Mul.13" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.3.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Constant_63264" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="242816" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="Constant_63266" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="243584" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Constant_63268" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_63270" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="FakeQuantize_63271" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_63273" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192, 1, 1" offset="244352" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Convert_63274" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_63276" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="281216" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Multiply_63277" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Conv.18" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.14.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_63279" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="281984" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Add.50" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.51,p2o.pd_op.add.21.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Reshape_49562" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 3, 3" offset="282752" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Conv.19" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.4.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="p2o.pd_op.reshape.19.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="289664" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.19.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Add.52" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.53,p2o.pd_op.add.22.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Constant_49605" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67208" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="ReduceMean.2" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="ReduceMean.3,p2o.pd_op.mean.1.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="conv2d_24.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="48, 192, 1, 1" offset="290432" size="36864" />
			<output>
				<port id="0" precision="FP32" names="conv2d_24.w_0">
					<dim>48</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Conv.20" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.15.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="p2o.pd_op.reshape.20.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="327296" size="192" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.20.0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Add.54" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.55,p2o.pd_op.add.23.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Relu.6" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.relu.6.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="conv2d_25.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="192, 48, 1, 1" offset="327488" size="36864" />
			<output>
				<port id="0" precision="FP32" names="conv2d_25.w_0">
					<dim>192</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Conv.21" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.16.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="p2o.pd_op.reshape.21.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="364352" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.21.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Add.56" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.57,p2o.pd_op.add.24.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_49621" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="215" name="Constant_49622" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="216" name="HardSigmoid.1" type="HardSigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="p2o.pd_op.hardsigmoid.1.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Mul.14" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.15,p2o.pd_op.multiply.1.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Constant_63281" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="365120" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Constant_63283" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="365888" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Constant_63285" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Constant_63287" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="FakeQuantize_63288" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_63290" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192, 1, 1" offset="366656" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Convert_63291" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Constant_63293" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="440384" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Multiply_63294" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Conv.22" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.17.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Constant_63296" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="441920" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Add.58" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.59,auto.cast.29,p2o.pd_op.add.25.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Mul.18" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.4.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Constant_63298" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="443456" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_63300" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="444992" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Constant_63302" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Constant_63304" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="FakeQuantize_63305" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_63307" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384, 1, 1" offset="446528" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Convert_63308" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Constant_63310" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="520256" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Multiply_63311" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Conv.23" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.18.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Constant_63313" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="521024" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Add.62" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.63,p2o.pd_op.add.26.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Add.64" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.65,p2o.pd_op.add.27.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Reshape_49658" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 3, 3" offset="521792" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Conv.24" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.5.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="p2o.pd_op.reshape.24.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="528704" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.24.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Add.66" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.67,p2o.pd_op.add.28.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Constant_63315" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="529472" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_63317" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="530240" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Constant_63319" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Constant_63321" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="FakeQuantize_63322" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Constant_63324" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192, 1, 1" offset="531008" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="Convert_63325" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Constant_63327" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="604736" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Multiply_63328" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Conv.25" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.19.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Constant_63330" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="606272" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Add.68" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.69,auto.cast.33,p2o.pd_op.add.29.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Mul.21" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.5.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_63332" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="607808" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Constant_63334" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="609344" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Constant_63336" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Constant_63338" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="FakeQuantize_63339" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="Constant_63341" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384, 1, 1" offset="610880" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Convert_63342" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Constant_63344" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="684608" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Multiply_63345" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Conv.26" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.20.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_63347" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="685376" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Add.72" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.73,p2o.pd_op.add.30.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Add.74" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.75,p2o.pd_op.add.31.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Reshape_49733" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 3, 3" offset="686144" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Conv.27" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.6.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="p2o.pd_op.reshape.27.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="693056" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.27.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Add.76" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.77,p2o.pd_op.add.32.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Constant_49776" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67208" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="ReduceMean.4" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="ReduceMean.5,p2o.pd_op.mean.2.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="conv2d_34.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="48, 192, 1, 1" offset="693824" size="36864" />
			<output>
				<port id="0" precision="FP32" names="conv2d_34.w_0">
					<dim>48</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Conv.28" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.21.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="p2o.pd_op.reshape.28.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="730688" size="192" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.28.0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Add.78" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.79,p2o.pd_op.add.33.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Relu.7" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.relu.7.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="conv2d_35.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="192, 48, 1, 1" offset="730880" size="36864" />
			<output>
				<port id="0" precision="FP32" names="conv2d_35.w_0">
					<dim>192</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Conv.29" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.22.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="p2o.pd_op.reshape.29.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="767744" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.29.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Add.80" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.81,p2o.pd_op.add.34.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_49792" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="290" name="Constant_49793" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="291" name="HardSigmoid.2" type="HardSigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="p2o.pd_op.hardsigmoid.2.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Mul.22" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.23,p2o.pd_op.multiply.2.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_63349" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="768512" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Constant_63351" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="769280" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Constant_63353" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Constant_63355" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="FakeQuantize_63356" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Constant_63358" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192, 1, 1" offset="770048" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Convert_63359" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Constant_63361" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="843776" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Multiply_63362" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Conv.30" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.23.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Constant_63364" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="845312" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Add.82" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.83,auto.cast.39,p2o.pd_op.add.35.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Mul.26" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.6.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Constant_63366" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="846848" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_63368" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="848384" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Constant_63370" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Constant_63372" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="FakeQuantize_63373" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Constant_63375" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384, 1, 1" offset="849920" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Convert_63376" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_63378" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="923648" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Multiply_63379" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Conv.31" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.24.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Constant_63381" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="924416" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Add.86" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.87,p2o.pd_op.add.36.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Add.88" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.89,p2o.pd_op.add.37.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Reshape_49829" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 3, 3" offset="925184" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Conv.32" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.7.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="p2o.pd_op.reshape.32.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="932096" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.32.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Add.90" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.91,p2o.pd_op.add.38.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Constant_63383" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="932864" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_63385" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="933632" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_63387" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Constant_63389" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="FakeQuantize_63390" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Constant_63392" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192, 1, 1" offset="934400" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Convert_63393" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Constant_63395" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="1008128" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Multiply_63396" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Conv.33" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.25.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Constant_63398" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1009664" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Add.92" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.93,auto.cast.43,p2o.pd_op.add.39.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Mul.29" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.7.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Constant_63400" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1011200" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_63402" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1012736" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Constant_63404" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Constant_63406" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="FakeQuantize_63407" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Constant_63409" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384, 1, 1" offset="1014272" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Convert_63410" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Constant_63412" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1088000" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Multiply_63413" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Conv.34" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.26.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Constant_63415" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1088768" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Add.96" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.97,p2o.pd_op.add.40.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Add.98" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.99,p2o.pd_op.add.41.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Reshape_49904" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 3, 3" offset="1089536" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Conv.35" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.8.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="p2o.pd_op.reshape.35.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1096448" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.35.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Add.100" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.101,p2o.pd_op.add.42.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Constant_49947" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67208" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="ReduceMean.6" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="ReduceMean.7,p2o.pd_op.mean.3.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="conv2d_44.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="48, 192, 1, 1" offset="1097216" size="36864" />
			<output>
				<port id="0" precision="FP32" names="conv2d_44.w_0">
					<dim>48</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Conv.36" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.27.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="p2o.pd_op.reshape.36.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1134080" size="192" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.36.0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Add.102" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.103,p2o.pd_op.add.43.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Relu.8" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.relu.8.0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="conv2d_45.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="192, 48, 1, 1" offset="1134272" size="36864" />
			<output>
				<port id="0" precision="FP32" names="conv2d_45.w_0">
					<dim>192</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Conv.37" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.28.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="p2o.pd_op.reshape.37.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1171136" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.37.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Add.104" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.105,p2o.pd_op.add.44.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Constant_49963" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="365" name="Constant_49964" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="HardSigmoid.3" type="HardSigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="p2o.pd_op.hardsigmoid.3.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Mul.30" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.31,p2o.pd_op.multiply.3.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_63417" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1171904" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_63419" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1172672" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_63421" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Constant_63423" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="FakeQuantize_63424" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Constant_63426" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192, 1, 1" offset="1173440" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Convert_63427" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_63429" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="1247168" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Multiply_63430" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="Conv.38" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.29.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Constant_63432" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1248704" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Add.106" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.107,auto.cast.49,p2o.pd_op.add.45.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Mul.34" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.8.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Constant_63434" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1250240" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_63436" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1251776" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Constant_63438" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Constant_63440" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="FakeQuantize_63441" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Constant_63443" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384, 1, 1" offset="1253312" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Convert_63444" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Constant_63446" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1327040" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Multiply_63447" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Conv.39" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.30.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Constant_63449" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1327808" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Add.110" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.111,p2o.pd_op.add.46.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Add.112" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.113,p2o.pd_op.add.47.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Reshape_50000" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 3, 3" offset="1328576" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Conv.40" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.9.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="p2o.pd_op.reshape.40.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1335488" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.40.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Add.114" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.115,p2o.pd_op.add.48.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Constant_63451" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1336256" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Constant_63453" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1337024" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Constant_63455" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_63457" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="FakeQuantize_63458" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_63460" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192, 1, 1" offset="1337792" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Convert_63461" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Constant_63463" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="1411520" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Multiply_63464" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Conv.41" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.31.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_63466" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1413056" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Add.116" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.117,auto.cast.53,p2o.pd_op.add.49.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Mul.37" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.9.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Constant_63468" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1414592" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Constant_63470" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1416128" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Constant_63472" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Constant_63474" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="FakeQuantize_63475" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Constant_63477" type="Const" version="opset1">
			<data element_type="i8" shape="192, 384, 1, 1" offset="1417664" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Convert_63478" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="Constant_63480" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1491392" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Multiply_63481" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Conv.42" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.32.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_63483" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1492160" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Add.120" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.121,p2o.pd_op.add.50.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Add.122" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.123,p2o.pd_op.add.51.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Reshape_50075" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 3, 3" offset="1492928" size="6912" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Conv.43" type="GroupConvolution" version="opset1">
			<data strides="2, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>6</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.10.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="p2o.pd_op.reshape.43.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1499840" size="768" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.43.0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Add.124" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.125,p2o.pd_op.add.52.0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_63485" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1500608" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Constant_63487" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="1501376" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Constant_63489" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Constant_63491" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="FakeQuantize_63492" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Constant_63494" type="Const" version="opset1">
			<data element_type="i8" shape="384, 192, 1, 1" offset="1502144" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Convert_63495" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_63497" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="1575872" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Multiply_63498" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Conv.44" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.33.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Constant_63500" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1577408" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Add.126" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.127,auto.cast.57,p2o.pd_op.add.53.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Mul.40" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.10.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Constant_63502" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1578944" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Constant_63504" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1580480" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Constant_63506" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Constant_63508" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="FakeQuantize_63509" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Constant_63511" type="Const" version="opset1">
			<data element_type="i8" shape="384, 384, 1, 1" offset="1582016" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Convert_63512" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Constant_63514" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="1729472" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Multiply_63515" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Conv.45" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.34.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Constant_63517" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1731008" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Add.130" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.131,p2o.pd_op.add.54.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Reshape_50148" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 3, 3" offset="1732544" size="13824" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Conv.46" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.11.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="p2o.pd_op.reshape.46.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1746368" size="1536" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.46.0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Add.132" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.133,p2o.pd_op.add.55.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Constant_50191" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67208" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="ReduceMean.8" type="ReduceMean" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="ReduceMean.9,p2o.pd_op.mean.4.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="conv2d_57.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="96, 384, 1, 1" offset="1747904" size="147456" />
			<output>
				<port id="0" precision="FP32" names="conv2d_57.w_0">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Conv.47" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.35.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="p2o.pd_op.reshape.47.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="1895360" size="384" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.47.0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Add.134" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.135,p2o.pd_op.add.56.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Relu.9" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.relu.9.0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="conv2d_58.w_0" type="Const" version="opset1">
			<data element_type="f32" shape="384, 96, 1, 1" offset="1895744" size="147456" />
			<output>
				<port id="0" precision="FP32" names="conv2d_58.w_0">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Conv.48" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.36.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="p2o.pd_op.reshape.48.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2043200" size="1536" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.48.0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Add.136" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.137,p2o.pd_op.add.57.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Constant_50207" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="469" name="Constant_50208" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="470" name="HardSigmoid.4" type="HardSigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="p2o.pd_op.hardsigmoid.4.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Mul.41" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.42,p2o.pd_op.multiply.4.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Constant_63519" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2044736" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Constant_63521" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2046272" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Constant_63523" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Constant_63525" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="FakeQuantize_63526" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Constant_63528" type="Const" version="opset1">
			<data element_type="i8" shape="768, 384, 1, 1" offset="2047808" size="294912" />
			<output>
				<port id="0" precision="I8">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Convert_63529" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_63531" type="Const" version="opset1">
			<data element_type="f32" shape="768, 1, 1, 1" offset="2342720" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Multiply_63532" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Conv.49" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.37.0">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Constant_63534" type="Const" version="opset1">
			<data element_type="f32" shape="1, 768, 1, 1" offset="2345792" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Add.138" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.139,auto.cast.63,p2o.pd_op.add.58.0">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Mul.45" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.11.0">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_63536" type="Const" version="opset1">
			<data element_type="f32" shape="1, 768, 1, 1" offset="2348864" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Constant_63538" type="Const" version="opset1">
			<data element_type="f32" shape="1, 768, 1, 1" offset="2351936" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_63540" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Constant_63542" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="FakeQuantize_63543" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Constant_63545" type="Const" version="opset1">
			<data element_type="i8" shape="384, 768, 1, 1" offset="2355008" size="294912" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Convert_63546" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Constant_63548" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="2649920" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Multiply_63549" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Conv.50" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.38.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Constant_63551" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2651456" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Add.142" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.143,p2o.pd_op.add.59.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="Add.144" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.145,p2o.pd_op.add.60.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Reshape_50244" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 3, 3" offset="2652992" size="13824" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Conv.51" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.12.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="p2o.pd_op.reshape.51.0" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2666816" size="1536" />
			<output>
				<port id="0" precision="FP32" names="p2o.pd_op.reshape.51.0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Add.146" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.147,p2o.pd_op.add.61.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_63553" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2668352" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Constant_63555" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="2669888" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Constant_63557" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_63559" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="FakeQuantize_63560" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_63562" type="Const" version="opset1">
			<data element_type="i8" shape="768, 384, 1, 1" offset="2671424" size="294912" />
			<output>
				<port id="0" precision="I8">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Convert_63563" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_63565" type="Const" version="opset1">
			<data element_type="f32" shape="768, 1, 1, 1" offset="2966336" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Multiply_63566" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Conv.52" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.39.0">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Constant_63568" type="Const" version="opset1">
			<data element_type="f32" shape="1, 768, 1, 1" offset="2969408" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="Add.148" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.149,auto.cast.67,p2o.pd_op.add.62.0">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Mul.48" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.gelu.12.0">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Constant_63570" type="Const" version="opset1">
			<data element_type="f32" shape="1, 768, 1, 1" offset="2972480" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Constant_63572" type="Const" version="opset1">
			<data element_type="f32" shape="1, 768, 1, 1" offset="2975552" size="3072" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Constant_63574" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Constant_63576" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="FakeQuantize_63577" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_63579" type="Const" version="opset1">
			<data element_type="i8" shape="384, 768, 1, 1" offset="2978624" size="294912" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Convert_63580" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Constant_63582" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="3273536" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Multiply_63583" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Conv.53" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>768</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.conv2d.40.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Constant_63585" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="3275072" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Add.152" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.153,p2o.pd_op.add.63.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Add.154" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.155,p2o.pd_op.add.64.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="AveragePool.0" type="AvgPool" version="opset1">
			<data kernel="3, 2" strides="3, 2" pads_begin="0, 0" pads_end="0, 0" exclude-pad="true" auto_pad="explicit" rounding_type="floor" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.pool2d.1.0">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Constant_63587" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="3276608" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Constant_63589" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="3278144" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Constant_63591" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Constant_63593" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="5764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="FakeQuantize_63594" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_63596" type="Const" version="opset1">
			<data element_type="i8" shape="120, 384, 1, 1" offset="3279680" size="46080" />
			<output>
				<port id="0" precision="I8">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Convert_63597" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Constant_63599" type="Const" version="opset1">
			<data element_type="f32" shape="120, 1, 1, 1" offset="3325760" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Multiply_63600" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Multiply_55115" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Constant_63602" type="Const" version="opset1">
			<data element_type="f32" shape="1, 120, 1, 1" offset="3326240" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="BatchNormalization.1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.batch_norm_.1.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Mul.50" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.swish.1.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Multiply_55144" type="Const" version="opset1">
			<data element_type="f32" shape="120, 1, 1, 1, 7" offset="3326720" size="3360" />
			<output>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Multiply_55122" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 3" pads_end="0, 3" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.depthwise_conv2d.13.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Constant_55127" type="Const" version="opset1">
			<data element_type="f32" shape="1, 120, 1, 1" offset="3330080" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="BatchNormalization.2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.batch_norm_.2.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Mul.51" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.swish.2.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Add.156" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.157,p2o.pd_op.add.65.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_55266" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3330560" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Reshape.54" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.flatten.0.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Constant_50412" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3330584" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Transpose.0" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="auto.cast.69,p2o.pd_op.transpose.0.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_50415" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3330608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Div.26" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Div.27">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Constant_55201" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="3330616" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Mul.52" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.53">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Constant_55202" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="3331096" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Add.160" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.161,p2o.pd_op.layer_norm.0.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Transpose_54078" type="Const" version="opset1">
			<data element_type="f32" shape="360, 120" offset="3331576" size="172800" />
			<output>
				<port id="0" precision="FP32">
					<dim>360</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="MatMul.0" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>360</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.matmul.0.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>360</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Constant_55203" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 360" offset="3504376" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>360</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Add.162" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>360</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>360</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.163,p2o.pd_op.add.66.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>360</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="auto.cast.72" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="3505816" size="40" />
			<output>
				<port id="0" precision="I64" names="auto.cast.72">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Reshape.57" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>360</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.reshape.54.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Constant_50438" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="3505856" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Transpose.1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.transpose.1.0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="p2o.pd_op.full_int_array.64.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.64.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="p2o.pd_op.full_int_array.65.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.65.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="helper.constant.52" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.52">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="helper.constant.53" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.53">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Slice.4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="Slice.5">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Constant_50445" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Squeeze.1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="auto.cast.73,p2o.pd_op.slice.1.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_55204" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="3505912" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Mul.54" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.165,Mul.55,p2o.pd_op.scale.0.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="p2o.pd_op.full_int_array.66.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.66.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="p2o.pd_op.full_int_array.67.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505920" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.67.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="helper.constant.55" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.55">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="helper.constant.56" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.56">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Slice.6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="Slice.7">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Constant_50458" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Squeeze.2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.slice.2.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="p2o.pd_op.full_int_array.68.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505920" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.68.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="p2o.pd_op.full_int_array.69.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505928" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.69.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="helper.constant.57" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.57">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="helper.constant.58" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.58">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Slice.8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="Slice.9">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_50465" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="Squeeze.3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.slice.3.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="Constant_54912" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="590" name="Constant_54911" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3505936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="591" name="MatMul.2" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="p2o.pd_op.matmul.2.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Constant_50473" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3505944" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Transpose.3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.transpose.3.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="auto.cast.75" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3505976" size="24" />
			<output>
				<port id="0" precision="I64" names="auto.cast.75">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Reshape.58" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.reshape.55.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Transpose_54085" type="Const" version="opset1">
			<data element_type="f32" shape="120, 120" offset="3506000" size="57600" />
			<output>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="MatMul.3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.matmul.3.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Constant_55205" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="3563600" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Add.166" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.167,p2o.pd_op.add.67.0,p2o.pd_op.dropout.1.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Add.168" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.169,auto.cast.76,p2o.pd_op.add.68.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Constant_50486" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3330608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="Div.28" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Div.29">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_55206" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="3564080" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Mul.56" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.57">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Constant_55207" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="3564560" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Add.172" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.173,p2o.pd_op.layer_norm.1.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Transpose_54105" type="Const" version="opset1">
			<data element_type="f32" shape="240, 120" offset="3565040" size="115200" />
			<output>
				<port id="0" precision="FP32">
					<dim>240</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="MatMul.4" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.matmul.4.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Constant_55208" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 240" offset="3680240" size="960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Add.174" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.175,p2o.pd_op.add.69.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Mul.58" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.dropout.2.0,p2o.pd_op.swish.3.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="Transpose_54111" type="Const" version="opset1">
			<data element_type="f32" shape="120, 240" offset="3681200" size="115200" />
			<output>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="MatMul.5" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.matmul.5.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Constant_55209" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="3796400" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="Add.176" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.177,p2o.pd_op.add.70.0,p2o.pd_op.dropout.3.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="Add.178" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.179,auto.cast.79,p2o.pd_op.add.71.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Constant_50519" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3330608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Div.30" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Div.31">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_55210" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="3796880" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Mul.59" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.60">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Constant_55211" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="3797360" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Add.182" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.183,p2o.pd_op.layer_norm.2.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Transpose_54131" type="Const" version="opset1">
			<data element_type="f32" shape="360, 120" offset="3797840" size="172800" />
			<output>
				<port id="0" precision="FP32">
					<dim>360</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="MatMul.6" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>360</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.matmul.6.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>360</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_55212" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 360" offset="3970640" size="1440" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>360</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Add.184" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>360</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>360</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.185,p2o.pd_op.add.72.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>360</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="auto.cast.82" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="3505816" size="40" />
			<output>
				<port id="0" precision="I64" names="auto.cast.82">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Reshape.63" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>360</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.reshape.56.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Constant_50542" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="3505856" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Transpose.4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.transpose.4.0">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="p2o.pd_op.full_int_array.72.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.72.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="p2o.pd_op.full_int_array.73.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.73.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="helper.constant.73" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.73">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="helper.constant.74" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.74">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Slice.12" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="Slice.13">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Constant_50549" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Squeeze.4" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="auto.cast.83,p2o.pd_op.slice.4.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_55213" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="3505912" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Mul.61" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.187,Mul.62,p2o.pd_op.scale.1.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="p2o.pd_op.full_int_array.74.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.74.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="p2o.pd_op.full_int_array.75.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505920" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.75.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="helper.constant.76" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.76">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="helper.constant.77" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.77">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Slice.14" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="Slice.15">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Constant_50562" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Squeeze.5" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.slice.5.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="p2o.pd_op.full_int_array.76.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505920" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.76.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="p2o.pd_op.full_int_array.77.0" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505928" size="8" />
			<output>
				<port id="0" precision="I64" names="p2o.pd_op.full_int_array.77.0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="helper.constant.78" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505904" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.78">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="helper.constant.79" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64" names="helper.constant.79">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Slice.16" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="Slice.17">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Constant_50569" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505896" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Squeeze.6" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.slice.6.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Constant_54927" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5760" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="655" name="Constant_54926" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3505936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="656" name="MatMul.8" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="p2o.pd_op.matmul.8.0">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Constant_50577" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="3505944" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Transpose.6" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.transpose.6.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="auto.cast.85" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="3505976" size="24" />
			<output>
				<port id="0" precision="I64" names="auto.cast.85">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Reshape.64" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.reshape.57.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Transpose_54138" type="Const" version="opset1">
			<data element_type="f32" shape="120, 120" offset="3972080" size="57600" />
			<output>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="MatMul.9" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.matmul.9.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Constant_55214" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="4029680" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Add.188" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.189,p2o.pd_op.add.73.0,p2o.pd_op.dropout.5.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="Add.190" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.191,auto.cast.86,p2o.pd_op.add.74.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Constant_50590" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3330608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Div.32" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Div.33">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Constant_55215" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="4030160" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Mul.63" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Constant_55216" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="4030640" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Add.194" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.195,p2o.pd_op.layer_norm.3.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Transpose_54158" type="Const" version="opset1">
			<data element_type="f32" shape="240, 120" offset="4031120" size="115200" />
			<output>
				<port id="0" precision="FP32">
					<dim>240</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="MatMul.10" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>240</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.matmul.10.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Constant_55217" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 240" offset="4146320" size="960" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Add.196" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.197,p2o.pd_op.add.75.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Mul.65" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.dropout.6.0,p2o.pd_op.swish.4.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Transpose_54164" type="Const" version="opset1">
			<data element_type="f32" shape="120, 240" offset="4147280" size="115200" />
			<output>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>240</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="MatMul.11" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>240</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>240</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.matmul.11.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_55218" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="4262480" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="Add.198" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.199,p2o.pd_op.add.76.0,p2o.pd_op.dropout.7.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="Add.200" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.201,auto.cast.89,p2o.pd_op.add.77.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Constant_50623" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3330608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Div.34" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Div.35">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Constant_55219" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="4262960" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Mul.66" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Mul.67">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Constant_55220" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 120" offset="4263440" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Add.204" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.205,p2o.pd_op.layer_norm.4.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="Constant_55267" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4263920" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="Reshape.73" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.reshape.58.0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Constant_50652" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="4263952" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Transpose.7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>120</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.transpose.7.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Constant_63604" type="Const" version="opset1">
			<data element_type="i8" shape="120, 384, 1, 1" offset="4263984" size="46080" />
			<output>
				<port id="0" precision="I8">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Convert_63605" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Constant_63607" type="Const" version="opset1">
			<data element_type="f32" shape="120, 1, 1, 1" offset="4310064" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Multiply_63608" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Multiply_55129" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>120</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="Constant_63610" type="Const" version="opset1">
			<data element_type="f32" shape="1, 120, 1, 1" offset="4310544" size="480" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="BatchNormalization.0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.batch_norm_.0.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Mul.49" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="p2o.pd_op.swish.0.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="Add.206" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.207,p2o.pd_op.add.78.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="Constant_50656" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="3505920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="Squeeze.7" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.squeeze.0.0">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Constant_1420" type="Const" version="opset1">
			<data element_type="f16" shape="18710, 120" offset="4311024" size="4490400" />
			<output>
				<port id="0" precision="FP16">
					<dim>18710</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Convert_1421" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>18710</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>18710</dim>
					<dim>120</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="MatMul.12" type="MatMul" version="opset1">
			<data transpose_a="true" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>120</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>18710</dim>
					<dim>120</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="p2o.pd_op.matmul.12.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>18710</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Constant_55221" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 18710" offset="8801424" size="74840" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>18710</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Add.208" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>18710</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>18710</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Add.209,p2o.pd_op.add.79.0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>18710</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="fetch_name_0" type="SoftMax" version="opset8">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>18710</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="fetch_name_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>18710</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="fetch_name_0/sink_port_0" type="Result" version="opset1" output_names="fetch_name_0">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>18710</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="2" to-port="1" />
		<edge from-layer="2" from-port="2" to-layer="4" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="4" to-port="1" />
		<edge from-layer="4" from-port="2" to-layer="5" to-port="0" />
		<edge from-layer="5" from-port="1" to-layer="6" to-port="0" />
		<edge from-layer="5" from-port="1" to-layer="16" to-port="0" />
		<edge from-layer="6" from-port="1" to-layer="11" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="11" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="11" to-port="2" />
		<edge from-layer="9" from-port="0" to-layer="11" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="4" />
		<edge from-layer="11" from-port="5" to-layer="43" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="16" to-port="1" />
		<edge from-layer="13" from-port="0" to-layer="16" to-port="2" />
		<edge from-layer="14" from-port="0" to-layer="16" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="16" to-port="4" />
		<edge from-layer="16" from-port="5" to-layer="21" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="18" to-port="0" />
		<edge from-layer="18" from-port="1" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="24" from-port="1" to-layer="29" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="29" to-port="1" />
		<edge from-layer="26" from-port="0" to-layer="29" to-port="2" />
		<edge from-layer="27" from-port="0" to-layer="29" to-port="3" />
		<edge from-layer="28" from-port="0" to-layer="29" to-port="4" />
		<edge from-layer="29" from-port="5" to-layer="34" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="0" />
		<edge from-layer="31" from-port="1" to-layer="33" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="37" from-port="1" to-layer="42" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="42" to-port="1" />
		<edge from-layer="39" from-port="0" to-layer="42" to-port="2" />
		<edge from-layer="40" from-port="0" to-layer="42" to-port="3" />
		<edge from-layer="41" from-port="0" to-layer="42" to-port="4" />
		<edge from-layer="42" from-port="5" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="48" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="45" to-port="0" />
		<edge from-layer="45" from-port="1" to-layer="47" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="51" from-port="1" to-layer="56" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="56" to-port="2" />
		<edge from-layer="54" from-port="0" to-layer="56" to-port="3" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="4" />
		<edge from-layer="56" from-port="5" to-layer="61" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="0" />
		<edge from-layer="58" from-port="1" to-layer="60" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="64" from-port="1" to-layer="66" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="68" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="75" from-port="1" to-layer="77" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="82" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="82" to-port="2" />
		<edge from-layer="82" from-port="3" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="83" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="88" to-port="1" />
		<edge from-layer="85" from-port="0" to-layer="88" to-port="2" />
		<edge from-layer="86" from-port="0" to-layer="88" to-port="3" />
		<edge from-layer="87" from-port="0" to-layer="88" to-port="4" />
		<edge from-layer="88" from-port="5" to-layer="93" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="0" />
		<edge from-layer="90" from-port="1" to-layer="92" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="93" to-port="1" />
		<edge from-layer="93" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="101" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="98" from-port="0" to-layer="101" to-port="2" />
		<edge from-layer="99" from-port="0" to-layer="101" to-port="3" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="4" />
		<edge from-layer="101" from-port="5" to-layer="106" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="1" to-layer="105" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="113" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="115" from-port="0" to-layer="118" to-port="2" />
		<edge from-layer="116" from-port="0" to-layer="118" to-port="3" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="4" />
		<edge from-layer="118" from-port="5" to-layer="123" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="122" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="125" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="131" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="128" from-port="0" to-layer="131" to-port="2" />
		<edge from-layer="129" from-port="0" to-layer="131" to-port="3" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="4" />
		<edge from-layer="131" from-port="5" to-layer="136" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="0" />
		<edge from-layer="133" from-port="1" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="141" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="169" to-port="0" />
		<edge from-layer="143" from-port="2" to-layer="148" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="148" to-port="1" />
		<edge from-layer="145" from-port="0" to-layer="148" to-port="2" />
		<edge from-layer="146" from-port="0" to-layer="148" to-port="3" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="4" />
		<edge from-layer="148" from-port="5" to-layer="153" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="152" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="156" from-port="1" to-layer="161" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="158" from-port="0" to-layer="161" to-port="2" />
		<edge from-layer="159" from-port="0" to-layer="161" to-port="3" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="4" />
		<edge from-layer="161" from-port="5" to-layer="166" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="1" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="173" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="178" to-port="2" />
		<edge from-layer="176" from-port="0" to-layer="178" to-port="3" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="4" />
		<edge from-layer="178" from-port="5" to-layer="183" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="0" />
		<edge from-layer="180" from-port="1" to-layer="182" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="0" />
		<edge from-layer="186" from-port="1" to-layer="191" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="191" to-port="1" />
		<edge from-layer="188" from-port="0" to-layer="191" to-port="2" />
		<edge from-layer="189" from-port="0" to-layer="191" to-port="3" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="4" />
		<edge from-layer="191" from-port="5" to-layer="196" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="202" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="217" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="213" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="2" />
		<edge from-layer="216" from-port="3" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="217" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="219" from-port="0" to-layer="222" to-port="2" />
		<edge from-layer="220" from-port="0" to-layer="222" to-port="3" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="4" />
		<edge from-layer="222" from-port="5" to-layer="227" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="226" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="230" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="235" to-port="2" />
		<edge from-layer="233" from-port="0" to-layer="235" to-port="3" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="4" />
		<edge from-layer="235" from-port="5" to-layer="240" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="247" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="249" from-port="0" to-layer="252" to-port="2" />
		<edge from-layer="250" from-port="0" to-layer="252" to-port="3" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="4" />
		<edge from-layer="252" from-port="5" to-layer="257" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="1" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="259" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="260" from-port="1" to-layer="265" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="262" from-port="0" to-layer="265" to-port="2" />
		<edge from-layer="263" from-port="0" to-layer="265" to-port="3" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="4" />
		<edge from-layer="265" from-port="5" to-layer="270" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="277" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="281" from-port="2" to-layer="283" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="284" from-port="1" to-layer="286" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="2" />
		<edge from-layer="291" from-port="3" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="292" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="294" from-port="0" to-layer="297" to-port="2" />
		<edge from-layer="295" from-port="0" to-layer="297" to-port="3" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="4" />
		<edge from-layer="297" from-port="5" to-layer="302" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="301" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="310" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="307" from-port="0" to-layer="310" to-port="2" />
		<edge from-layer="308" from-port="0" to-layer="310" to-port="3" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="4" />
		<edge from-layer="310" from-port="5" to-layer="315" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="322" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="327" to-port="1" />
		<edge from-layer="324" from-port="0" to-layer="327" to-port="2" />
		<edge from-layer="325" from-port="0" to-layer="327" to-port="3" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="4" />
		<edge from-layer="327" from-port="5" to-layer="332" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="331" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="1" to-layer="340" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="337" from-port="0" to-layer="340" to-port="2" />
		<edge from-layer="338" from-port="0" to-layer="340" to-port="3" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="4" />
		<edge from-layer="340" from-port="5" to-layer="345" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="0" />
		<edge from-layer="342" from-port="1" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="354" to-port="0" />
		<edge from-layer="352" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="359" to-port="0" />
		<edge from-layer="359" from-port="1" to-layer="361" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="2" />
		<edge from-layer="366" from-port="3" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="367" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="369" from-port="0" to-layer="372" to-port="2" />
		<edge from-layer="370" from-port="0" to-layer="372" to-port="3" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="4" />
		<edge from-layer="372" from-port="5" to-layer="377" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="0" />
		<edge from-layer="374" from-port="1" to-layer="376" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="380" from-port="1" to-layer="385" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="382" from-port="0" to-layer="385" to-port="2" />
		<edge from-layer="383" from-port="0" to-layer="385" to-port="3" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="4" />
		<edge from-layer="385" from-port="5" to-layer="390" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="0" />
		<edge from-layer="387" from-port="1" to-layer="389" to-port="0" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="397" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="402" to-port="2" />
		<edge from-layer="400" from-port="0" to-layer="402" to-port="3" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="4" />
		<edge from-layer="402" from-port="5" to-layer="407" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="406" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="410" from-port="1" to-layer="415" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="412" from-port="0" to-layer="415" to-port="2" />
		<edge from-layer="413" from-port="0" to-layer="415" to-port="3" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="4" />
		<edge from-layer="415" from-port="5" to-layer="420" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="0" />
		<edge from-layer="417" from-port="1" to-layer="419" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="432" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="432" to-port="1" />
		<edge from-layer="429" from-port="0" to-layer="432" to-port="2" />
		<edge from-layer="430" from-port="0" to-layer="432" to-port="3" />
		<edge from-layer="431" from-port="0" to-layer="432" to-port="4" />
		<edge from-layer="432" from-port="5" to-layer="437" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="0" />
		<edge from-layer="434" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="1" to-layer="445" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="442" from-port="0" to-layer="445" to-port="2" />
		<edge from-layer="443" from-port="0" to-layer="445" to-port="3" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="4" />
		<edge from-layer="445" from-port="5" to-layer="450" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="1" to-layer="449" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="449" to-port="1" />
		<edge from-layer="449" from-port="2" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="456" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="460" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="463" from-port="1" to-layer="465" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="2" />
		<edge from-layer="470" from-port="3" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="471" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="473" from-port="0" to-layer="476" to-port="2" />
		<edge from-layer="474" from-port="0" to-layer="476" to-port="3" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="4" />
		<edge from-layer="476" from-port="5" to-layer="481" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="0" />
		<edge from-layer="478" from-port="1" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="484" from-port="1" to-layer="489" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="489" to-port="1" />
		<edge from-layer="486" from-port="0" to-layer="489" to-port="2" />
		<edge from-layer="487" from-port="0" to-layer="489" to-port="3" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="4" />
		<edge from-layer="489" from-port="5" to-layer="494" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="0" />
		<edge from-layer="491" from-port="1" to-layer="493" to-port="0" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="501" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="503" from-port="0" to-layer="506" to-port="2" />
		<edge from-layer="504" from-port="0" to-layer="506" to-port="3" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="4" />
		<edge from-layer="506" from-port="5" to-layer="511" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="0" />
		<edge from-layer="508" from-port="1" to-layer="510" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="1" to-layer="519" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="516" from-port="0" to-layer="519" to-port="2" />
		<edge from-layer="517" from-port="0" to-layer="519" to-port="3" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="4" />
		<edge from-layer="519" from-port="5" to-layer="524" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="528" from-port="1" to-layer="533" to-port="0" />
		<edge from-layer="529" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="530" from-port="0" to-layer="533" to-port="2" />
		<edge from-layer="531" from-port="0" to-layer="533" to-port="3" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="4" />
		<edge from-layer="533" from-port="5" to-layer="696" to-port="0" />
		<edge from-layer="533" from-port="5" to-layer="538" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="541" from-port="1" to-layer="547" to-port="0" />
		<edge from-layer="541" from-port="1" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="546" from-port="1" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="551" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="555" to-port="0" />
		<edge from-layer="554" from-port="0" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="565" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="567" from-port="0" to-layer="570" to-port="2" />
		<edge from-layer="568" from-port="0" to-layer="570" to-port="3" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="4" />
		<edge from-layer="570" from-port="5" to-layer="572" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="579" to-port="1" />
		<edge from-layer="576" from-port="0" to-layer="579" to-port="2" />
		<edge from-layer="577" from-port="0" to-layer="579" to-port="3" />
		<edge from-layer="578" from-port="0" to-layer="579" to-port="4" />
		<edge from-layer="579" from-port="5" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="591" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="583" from-port="0" to-layer="586" to-port="2" />
		<edge from-layer="584" from-port="0" to-layer="586" to-port="3" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="4" />
		<edge from-layer="586" from-port="5" to-layer="588" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="591" to-port="2" />
		<edge from-layer="589" from-port="0" to-layer="591" to-port="3" />
		<edge from-layer="590" from-port="0" to-layer="591" to-port="4" />
		<edge from-layer="591" from-port="5" to-layer="593" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="600" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="608" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="611" from-port="1" to-layer="613" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="1" />
		<edge from-layer="616" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="616" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="620" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="630" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="630" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="632" from-port="0" to-layer="635" to-port="2" />
		<edge from-layer="633" from-port="0" to-layer="635" to-port="3" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="4" />
		<edge from-layer="635" from-port="5" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="640" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="641" from-port="0" to-layer="644" to-port="2" />
		<edge from-layer="642" from-port="0" to-layer="644" to-port="3" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="4" />
		<edge from-layer="644" from-port="5" to-layer="646" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="656" to-port="1" />
		<edge from-layer="647" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="648" from-port="0" to-layer="651" to-port="2" />
		<edge from-layer="649" from-port="0" to-layer="651" to-port="3" />
		<edge from-layer="650" from-port="0" to-layer="651" to-port="4" />
		<edge from-layer="651" from-port="5" to-layer="653" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="656" to-port="2" />
		<edge from-layer="654" from-port="0" to-layer="656" to-port="3" />
		<edge from-layer="655" from-port="0" to-layer="656" to-port="4" />
		<edge from-layer="656" from-port="5" to-layer="658" to-port="0" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="659" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="665" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="1" to-layer="678" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="685" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="686" from-port="0" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="693" to-port="0" />
		<edge from-layer="693" from-port="1" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="1" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="701" from-port="0" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="0" />
		<edge from-layer="704" from-port="1" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="708" from-port="1" to-layer="709" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<framework>
			<character value="!&#10;&quot;&#10;#&#10;$&#10;%&#10;&amp;&#10;'&#10;(&#10;)&#10;*&#10;+&#10;,&#10;-&#10;.&#10;/&#10;:&#10;;&#10;&lt;&#10;=&#10;>&#10;?&#10;@&#10;[&#10;\&#10;]&#10;^&#10;_&#10;`&#10;{&#10;|&#10;}&#10;~&#10;0&#10;1&#10;2&#10;3&#10;4&#10;5&#10;6&#10;7&#10;8&#10;9&#10;A&#10;B&#10;C&#10;D&#10;E&#10;F&#10;G&#10;H&#10;I&#10;J&#10;K&#10;L&#10;M&#10;N&#10;O&#10;P&#10;Q&#10;R&#10;S&#10;T&#10;U&#10;V&#10;W&#10;X&#10;Y&#10;Z&#10;a&#10;b&#10;c&#10;d&#10;e&#10;f&#10;g&#10;h&#10;i&#10;j&#10;k&#10;l&#10;m&#10;n&#10;o&#10;p&#10;q&#10;r&#10;s&#10;t&#10;u&#10;v&#10;w&#10;x&#10;y&#10;z&#10;¢&#10;£&#10;¤&#10;¥&#10;¦&#10;§&#10;¨&#10;©&#10;ª&#10;«&#10;¬&#10;®&#10;¯&#10;°&#10;±&#10;²&#10;³&#10;´&#10;µ&#10;¶&#10;·&#10;¸&#10;¹&#10;º&#10;»&#10;¼&#10;½&#10;¾&#10;¿&#10;À&#10;Á&#10;Â&#10;Ã&#10;Ä&#10;Å&#10;Æ&#10;Ç&#10;È&#10;É&#10;Ê&#10;Ë&#10;Ì&#10;Í&#10;Î&#10;Ï&#10;Ð&#10;Ñ&#10;Ò&#10;Ó&#10;Ô&#10;Õ&#10;Ö&#10;×&#10;Ø&#10;Ù&#10;Ú&#10;Û&#10;Ü&#10;Ý&#10;Þ&#10;ß&#10;à&#10;á&#10;â&#10;ã&#10;ä&#10;å&#10;æ&#10;ç&#10;è&#10;é&#10;ê&#10;ë&#10;ì&#10;í&#10;î&#10;ï&#10;ð&#10;ñ&#10;ò&#10;ó&#10;ô&#10;õ&#10;ö&#10;÷&#10;ø&#10;ù&#10;ú&#10;û&#10;ü&#10;ý&#10;þ&#10;ÿ&#10;Ā&#10;ā&#10;Ă&#10;ă&#10;Ą&#10;ą&#10;Ć&#10;ć&#10;Ĉ&#10;ĉ&#10;Ċ&#10;ċ&#10;Č&#10;č&#10;Ď&#10;ď&#10;Đ&#10;đ&#10;Ē&#10;ē&#10;Ĕ&#10;ĕ&#10;Ė&#10;ė&#10;Ę&#10;ę&#10;Ě&#10;ě&#10;Ĝ&#10;ĝ&#10;Ğ&#10;ğ&#10;Ġ&#10;ġ&#10;Ģ&#10;ģ&#10;Ĥ&#10;ĥ&#10;Ħ&#10;ħ&#10;Ĩ&#10;ĩ&#10;Ī&#10;ī&#10;Ĭ&#10;ĭ&#10;Į&#10;į&#10;İ&#10;ı&#10;Ĳ&#10;ĳ&#10;Ĵ&#10;ĵ&#10;Ķ&#10;ķ&#10;ĸ&#10;Ĺ&#10;ĺ&#10;Ļ&#10;ļ&#10;Ľ&#10;ľ&#10;Ŀ&#10;ŀ&#10;Ł&#10;ł&#10;Ń&#10;ń&#10;Ņ&#10;ņ&#10;Ň&#10;ň&#10;ŉ&#10;Ŋ&#10;ŋ&#10;Ō&#10;ō&#10;Ŏ&#10;ŏ&#10;Ő&#10;ő&#10;Œ&#10;œ&#10;Ŕ&#10;ŕ&#10;Ŗ&#10;ŗ&#10;Ř&#10;ř&#10;Ś&#10;ś&#10;Ŝ&#10;ŝ&#10;Ş&#10;ş&#10;Š&#10;š&#10;Ţ&#10;ţ&#10;Ť&#10;ť&#10;Ŧ&#10;ŧ&#10;Ũ&#10;ũ&#10;Ū&#10;ū&#10;Ŭ&#10;ŭ&#10;Ů&#10;ů&#10;Ű&#10;ű&#10;Ų&#10;ų&#10;Ŵ&#10;ŵ&#10;Ŷ&#10;ŷ&#10;Ÿ&#10;Ź&#10;ź&#10;Ż&#10;ż&#10;Ž&#10;ž&#10;ſ&#10;ƀ&#10;Ɓ&#10;Ƃ&#10;ƃ&#10;Ƅ&#10;ƅ&#10;Ɔ&#10;Ƈ&#10;ƈ&#10;Ɖ&#10;Ɗ&#10;Ƌ&#10;ƌ&#10;ƍ&#10;Ǝ&#10;Ə&#10;Ɛ&#10;Ƒ&#10;ƒ&#10;Ɠ&#10;Ɣ&#10;ƕ&#10;Ɩ&#10;Ɨ&#10;Ƙ&#10;ƙ&#10;ƚ&#10;ƛ&#10;Ɯ&#10;Ɲ&#10;ƞ&#10;Ɵ&#10;Ơ&#10;ơ&#10;Ƣ&#10;ƣ&#10;Ƥ&#10;ƥ&#10;Ʀ&#10;Ƨ&#10;ƨ&#10;Ʃ&#10;ƪ&#10;ƫ&#10;Ƭ&#10;ƭ&#10;Ʈ&#10;Ư&#10;ư&#10;Ʊ&#10;Ʋ&#10;Ƴ&#10;ƴ&#10;Ƶ&#10;ƶ&#10;Ʒ&#10;Ƹ&#10;ƹ&#10;ƺ&#10;ƻ&#10;Ƽ&#10;ƽ&#10;ƾ&#10;ƿ&#10;ǀ&#10;ǁ&#10;ǂ&#10;ǃ&#10;Ǆ&#10;ǅ&#10;ǆ&#10;Ǉ&#10;ǈ&#10;ǉ&#10;Ǌ&#10;ǋ&#10;ǌ&#10;Ǎ&#10;ǎ&#10;Ǐ&#10;ǐ&#10;Ǒ&#10;ǒ&#10;Ǔ&#10;ǔ&#10;Ǖ&#10;ǖ&#10;Ǘ&#10;ǘ&#10;Ǚ&#10;ǚ&#10;Ǜ&#10;ǜ&#10;ǝ&#10;Ǟ&#10;ǟ&#10;Ǡ&#10;ǡ&#10;Ǣ&#10;ǣ&#10;Ǥ&#10;ǥ&#10;Ǧ&#10;ǧ&#10;Ǩ&#10;ǩ&#10;Ǫ&#10;ǫ&#10;Ǭ&#10;ǭ&#10;Ǯ&#10;ǯ&#10;ǰ&#10;Ǳ&#10;ǲ&#10;ǳ&#10;Ǵ&#10;ǵ&#10;Ƕ&#10;Ƿ&#10;Ǹ&#10;ǹ&#10;Ǻ&#10;ǻ&#10;Ǽ&#10;ǽ&#10;Ǿ&#10;ǿ&#10;Ȁ&#10;ȁ&#10;Ȃ&#10;ȃ&#10;Ȅ&#10;ȅ&#10;Ȇ&#10;ȇ&#10;Ȉ&#10;ȉ&#10;Ȋ&#10;ȋ&#10;Ȍ&#10;ȍ&#10;Ȏ&#10;ȏ&#10;Ȑ&#10;ȑ&#10;Ȓ&#10;ȓ&#10;Ȕ&#10;ȕ&#10;Ȗ&#10;ȗ&#10;Ș&#10;ș&#10;Ț&#10;ț&#10;Ȝ&#10;ȝ&#10;Ȟ&#10;ȟ&#10;Ƞ&#10;ȡ&#10;Ȣ&#10;ȣ&#10;Ȥ&#10;ȥ&#10;Ȧ&#10;ȧ&#10;Ȩ&#10;ȩ&#10;Ȫ&#10;ȫ&#10;Ȭ&#10;ȭ&#10;Ȯ&#10;ȯ&#10;Ȱ&#10;ȱ&#10;Ȳ&#10;ȳ&#10;ȴ&#10;ȵ&#10;ȶ&#10;ȷ&#10;ȸ&#10;ȹ&#10;Ⱥ&#10;Ȼ&#10;ȼ&#10;Ƚ&#10;Ⱦ&#10;ȿ&#10;ɀ&#10;Ɂ&#10;ɂ&#10;Ƀ&#10;Ʉ&#10;Ʌ&#10;Ɇ&#10;ɇ&#10;Ɉ&#10;ɉ&#10;Ɋ&#10;ɋ&#10;Ɍ&#10;ɍ&#10;Ɏ&#10;ɏ&#10;ɐ&#10;ɑ&#10;ɒ&#10;ɓ&#10;ɔ&#10;ɕ&#10;ɖ&#10;ɗ&#10;ɘ&#10;ə&#10;ɚ&#10;ɛ&#10;ɜ&#10;ɝ&#10;ɞ&#10;ɟ&#10;ɠ&#10;ɡ&#10;ɢ&#10;ɣ&#10;ɤ&#10;ɥ&#10;ɦ&#10;ɧ&#10;ɨ&#10;ɩ&#10;ɪ&#10;ɫ&#10;ɬ&#10;ɭ&#10;ɮ&#10;ɯ&#10;ɰ&#10;ɱ&#10;ɲ&#10;ɳ&#10;ɴ&#10;ɵ&#10;ɶ&#10;ɷ&#10;ɸ&#10;ɹ&#10;ɺ&#10;ɻ&#10;ɼ&#10;ɽ&#10;ɾ&#10;ɿ&#10;ʀ&#10;ʁ&#10;ʂ&#10;ʃ&#10;ʄ&#10;ʅ&#10;ʆ&#10;ʇ&#10;ʈ&#10;ʉ&#10;ʊ&#10;ʋ&#10;ʌ&#10;ʍ&#10;ʎ&#10;ʏ&#10;ʐ&#10;ʑ&#10;ʒ&#10;ʓ&#10;ʔ&#10;ʕ&#10;ʖ&#10;ʗ&#10;ʘ&#10;ʙ&#10;ʚ&#10;ʛ&#10;ʜ&#10;ʝ&#10;ʞ&#10;ʟ&#10;ʠ&#10;ʡ&#10;ʢ&#10;ʣ&#10;ʤ&#10;ʥ&#10;ʦ&#10;ʧ&#10;ʨ&#10;ʩ&#10;ʪ&#10;ʫ&#10;ʬ&#10;ʭ&#10;ʮ&#10;ʯ&#10;Α&#10;Β&#10;Γ&#10;Δ&#10;Ε&#10;Ζ&#10;Η&#10;Θ&#10;Ι&#10;Κ&#10;Λ&#10;Μ&#10;Ν&#10;Ξ&#10;Ο&#10;Π&#10;Ρ&#10;Σ&#10;Τ&#10;Υ&#10;Φ&#10;Χ&#10;Ψ&#10;Ω&#10;α&#10;β&#10;γ&#10;δ&#10;ε&#10;ζ&#10;η&#10;θ&#10;ι&#10;κ&#10;λ&#10;μ&#10;ν&#10;ξ&#10;ο&#10;π&#10;ρ&#10;σ&#10;τ&#10;υ&#10;φ&#10;χ&#10;ψ&#10;ω&#10;ϐ&#10;ϑ&#10;ϒ&#10;ϕ&#10;ϖ&#10;ϝ&#10;Ϟ&#10;ϟ&#10;Ϡ&#10;ϡ&#10;Ϣ&#10;ϣ&#10;Ϥ&#10;ϥ&#10;Ϧ&#10;ϧ&#10;Ϩ&#10;ϩ&#10;Ϫ&#10;ϫ&#10;Ϭ&#10;ϭ&#10;Ϯ&#10;ϯ&#10;ϰ&#10;ϱ&#10;ϴ&#10;ϵ&#10;Ạ&#10;ồ&#10;–&#10;—&#10;―&#10;‖&#10;‘&#10;’&#10;“&#10;”&#10;†&#10;‡&#10;•&#10;‥&#10;…&#10;‰&#10;′&#10;″&#10;※&#10;⁎&#10;⁰&#10;⁴&#10;⁵&#10;⁶&#10;⁷&#10;⁸&#10;⁹&#10;⁺&#10;⁻&#10;⁼&#10;⁽&#10;⁾&#10;ⁿ&#10;₀&#10;₁&#10;₂&#10;₃&#10;₄&#10;₅&#10;₆&#10;₇&#10;₈&#10;₉&#10;₊&#10;₋&#10;₌&#10;₍&#10;₎&#10;ₒ&#10;₠&#10;₡&#10;₢&#10;₣&#10;₤&#10;₥&#10;₦&#10;₧&#10;₨&#10;₩&#10;₪&#10;₫&#10;€&#10;₭&#10;₮&#10;₯&#10;₰&#10;₱&#10;₲&#10;₳&#10;₴&#10;₵&#10;₶&#10;₷&#10;₸&#10;₹&#10;₺&#10;₻&#10;₼&#10;₽&#10;₾&#10;₿&#10;℃&#10;℉&#10;ℎ&#10;ℏ&#10;ℑ&#10;℘&#10;ℜ&#10;™&#10;℧&#10;Å&#10;ℵ&#10;ℶ&#10;ℷ&#10;ℸ&#10;ℹ&#10;⅀&#10;Ⅰ&#10;Ⅱ&#10;Ⅲ&#10;Ⅳ&#10;Ⅴ&#10;Ⅵ&#10;Ⅶ&#10;Ⅷ&#10;Ⅸ&#10;Ⅹ&#10;Ⅺ&#10;Ⅻ&#10;ⅰ&#10;ⅱ&#10;ⅲ&#10;ⅳ&#10;ⅴ&#10;ⅵ&#10;ⅶ&#10;ⅷ&#10;ⅸ&#10;ⅹ&#10;ⅺ&#10;ⅻ&#10;ⅼ&#10;ↀ&#10;ↁ&#10;ↂ&#10;←&#10;↑&#10;→&#10;↓&#10;↔&#10;↕&#10;↖&#10;↗&#10;↘&#10;↙&#10;↚&#10;↛&#10;↜&#10;↝&#10;↞&#10;↟&#10;↠&#10;↡&#10;↢&#10;↣&#10;↤&#10;↥&#10;↦&#10;↧&#10;↨&#10;↩&#10;↪&#10;↫&#10;↬&#10;↭&#10;↮&#10;↯&#10;↰&#10;↱&#10;↲&#10;↳&#10;↴&#10;↵&#10;↶&#10;↷&#10;↸&#10;↹&#10;↺&#10;↻&#10;↼&#10;↽&#10;↾&#10;↿&#10;⇀&#10;⇁&#10;⇂&#10;⇃&#10;⇄&#10;⇅&#10;⇆&#10;⇇&#10;⇈&#10;⇉&#10;⇊&#10;⇋&#10;⇌&#10;⇍&#10;⇎&#10;⇏&#10;⇐&#10;⇑&#10;⇒&#10;⇓&#10;⇔&#10;⇕&#10;⇖&#10;⇗&#10;⇘&#10;⇙&#10;⇚&#10;⇛&#10;⇜&#10;⇝&#10;⇞&#10;⇟&#10;⇠&#10;⇡&#10;⇢&#10;⇣&#10;⇤&#10;⇥&#10;⇦&#10;⇧&#10;⇨&#10;⇩&#10;⇪&#10;⇫&#10;⇬&#10;⇭&#10;⇮&#10;⇯&#10;⇰&#10;⇱&#10;⇲&#10;⇳&#10;⇴&#10;⇵&#10;⇶&#10;⇷&#10;⇸&#10;⇹&#10;⇺&#10;⇻&#10;⇼&#10;⇽&#10;⇾&#10;⇿&#10;∀&#10;∁&#10;∂&#10;∃&#10;∄&#10;∅&#10;∆&#10;∇&#10;∈&#10;∉&#10;∋&#10;∏&#10;∑&#10;−&#10;∓&#10;∕&#10;∖&#10;∙&#10;√&#10;∛&#10;∜&#10;∝&#10;∞&#10;∟&#10;∠&#10;∡&#10;∢&#10;∥&#10;∧&#10;∨&#10;∩&#10;∪&#10;∫&#10;∬&#10;∭&#10;∮&#10;∯&#10;∰&#10;∱&#10;∲&#10;∳&#10;∴&#10;∵&#10;∶&#10;∷&#10;∸&#10;∹&#10;∺&#10;∻&#10;∼&#10;∽&#10;∾&#10;∿&#10;≀&#10;≁&#10;≂&#10;≃&#10;≄&#10;≅&#10;≆&#10;≇&#10;≈&#10;≉&#10;≊&#10;≋&#10;≌&#10;≍&#10;≎&#10;≏&#10;≐&#10;≑&#10;≒&#10;≓&#10;≔&#10;≕&#10;≖&#10;≗&#10;≘&#10;≙&#10;≚&#10;≛&#10;≜&#10;≝&#10;≞&#10;≟&#10;≠&#10;≡&#10;≢&#10;≣&#10;≤&#10;≥&#10;≦&#10;≧&#10;≨&#10;≩&#10;≪&#10;≫&#10;≬&#10;≭&#10;≮&#10;≯&#10;≰&#10;≱&#10;≲&#10;≳&#10;≴&#10;≵&#10;≶&#10;≷&#10;≸&#10;≹&#10;≺&#10;≻&#10;≼&#10;≽&#10;≾&#10;≿&#10;⊀&#10;⊁&#10;⊂&#10;⊃&#10;⊄&#10;⊅&#10;⊆&#10;⊇&#10;⊈&#10;⊉&#10;⊊&#10;⊋&#10;⊌&#10;⊍&#10;⊎&#10;⊏&#10;⊐&#10;⊑&#10;⊒&#10;⊓&#10;⊔&#10;⊕&#10;⊖&#10;⊗&#10;⊘&#10;⊙&#10;⊚&#10;⊛&#10;⊜&#10;⊝&#10;⊞&#10;⊟&#10;⊠&#10;⊡&#10;⊢&#10;⊣&#10;⊤&#10;⊥&#10;⊦&#10;⊧&#10;⊨&#10;⊩&#10;⊪&#10;⊫&#10;⊬&#10;⊭&#10;⊮&#10;⊯&#10;⊰&#10;⊱&#10;⊲&#10;⊳&#10;⊴&#10;⊵&#10;⊶&#10;⊷&#10;⊸&#10;⊹&#10;⊺&#10;⊻&#10;⊼&#10;⊽&#10;⊾&#10;⊿&#10;⋅&#10;⌀&#10;⌃&#10;⌘&#10;⌚&#10;⌛&#10;⌤&#10;⌥&#10;⌦&#10;⌧&#10;⌨&#10;〉&#10;⌫&#10;⌬&#10;⌭&#10;⌮&#10;⌯&#10;⍵&#10;⍺&#10;⎆&#10;⎇&#10;⎈&#10;⎉&#10;⎊&#10;⎋&#10;⎌&#10;⎍&#10;⎎&#10;⎏&#10;⎐&#10;⎑&#10;⎒&#10;⎓&#10;⎔&#10;⎕&#10;⎖&#10;⎗&#10;⎘&#10;⎙&#10;⎚&#10;⎛&#10;⎜&#10;⎝&#10;⎞&#10;⎟&#10;⎠&#10;⎡&#10;⎢&#10;⎣&#10;⎤&#10;⎥&#10;⎦&#10;⎧&#10;⎨&#10;⎩&#10;⎪&#10;⎫&#10;⎬&#10;⎭&#10;⎮&#10;⎯&#10;⎰&#10;⎱&#10;⎲&#10;⎳&#10;⎴&#10;⎵&#10;⎶&#10;⎷&#10;⎸&#10;⎹&#10;⎺&#10;⎻&#10;⎼&#10;⎽&#10;⎾&#10;⎿&#10;⏀&#10;⏁&#10;⏂&#10;⏃&#10;⏄&#10;⏅&#10;⏆&#10;⏇&#10;⏈&#10;⏉&#10;⏊&#10;⏋&#10;⏌&#10;⏍&#10;⏎&#10;⏏&#10;⏐&#10;⏑&#10;⏒&#10;⏓&#10;⏔&#10;⏕&#10;⏖&#10;⏗&#10;⏘&#10;⏙&#10;⏚&#10;⏛&#10;⏜&#10;⏝&#10;⏞&#10;⏟&#10;⏠&#10;⏡&#10;⏢&#10;⏣&#10;⏤&#10;⏥&#10;⏦&#10;⏧&#10;⏨&#10;⏩&#10;⏪&#10;⏫&#10;⏬&#10;⏭&#10;⏮&#10;⏯&#10;⏰&#10;⏱&#10;⏲&#10;⏳&#10;⏴&#10;⏵&#10;⏶&#10;⏷&#10;⏸&#10;⏹&#10;⏺&#10;⏻&#10;⏼&#10;⏽&#10;⏾&#10;⏿&#10;①&#10;②&#10;③&#10;④&#10;⑤&#10;⑥&#10;⑦&#10;⑧&#10;⑨&#10;⑩&#10;⑪&#10;⑫&#10;⑬&#10;⑭&#10;⑮&#10;⑯&#10;⑰&#10;⑱&#10;⑲&#10;⑳&#10;Ⓜ&#10;━&#10;╆&#10;╳&#10;▁&#10;█&#10;■&#10;□&#10;▪&#10;▫&#10;▬&#10;▲&#10;△&#10;▶&#10;▷&#10;▼&#10;▽&#10;◀&#10;◆&#10;◇&#10;◉&#10;◊&#10;○&#10;◎&#10;●&#10;◐&#10;◥&#10;◻&#10;◼&#10;◽&#10;◾&#10;☀&#10;☁&#10;☂&#10;☃&#10;☄&#10;★&#10;☆&#10;☇&#10;☈&#10;☉&#10;☊&#10;☋&#10;☌&#10;☍&#10;☎&#10;☏&#10;☐&#10;☑&#10;☒&#10;☓&#10;☔&#10;☕&#10;☖&#10;☗&#10;☘&#10;☙&#10;☚&#10;☛&#10;☜&#10;☝&#10;☞&#10;☟&#10;☠&#10;☡&#10;☢&#10;☣&#10;☤&#10;☥&#10;☦&#10;☧&#10;☨&#10;☩&#10;☪&#10;☫&#10;☬&#10;☭&#10;☮&#10;☯&#10;☰&#10;☱&#10;☲&#10;☳&#10;☴&#10;☵&#10;☶&#10;☷&#10;☸&#10;☹&#10;☺&#10;☻&#10;☼&#10;☽&#10;☾&#10;☿&#10;♀&#10;♁&#10;♂&#10;♃&#10;♄&#10;♅&#10;♆&#10;♇&#10;♈&#10;♉&#10;♊&#10;♋&#10;♌&#10;♍&#10;♎&#10;♏&#10;♐&#10;♑&#10;♒&#10;♓&#10;♔&#10;♕&#10;♖&#10;♗&#10;♘&#10;♙&#10;♚&#10;♛&#10;♜&#10;♝&#10;♞&#10;♟&#10;♠&#10;♡&#10;♢&#10;♣&#10;♤&#10;♥&#10;♦&#10;♧&#10;♨&#10;♩&#10;♪&#10;♫&#10;♬&#10;♭&#10;♮&#10;♯&#10;♰&#10;♱&#10;♲&#10;♳&#10;♴&#10;♵&#10;♶&#10;♷&#10;♸&#10;♹&#10;♺&#10;♻&#10;♼&#10;♽&#10;♾&#10;♿&#10;⚀&#10;⚁&#10;⚂&#10;⚃&#10;⚄&#10;⚅&#10;⚆&#10;⚇&#10;⚈&#10;⚉&#10;⚊&#10;⚋&#10;⚌&#10;⚍&#10;⚎&#10;⚏&#10;⚐&#10;⚑&#10;⚒&#10;⚓&#10;⚔&#10;⚕&#10;⚖&#10;⚗&#10;⚘&#10;⚙&#10;⚚&#10;⚛&#10;⚜&#10;⚝&#10;⚞&#10;⚟&#10;⚠&#10;⚡&#10;⚢&#10;⚣&#10;⚤&#10;⚥&#10;⚦&#10;⚧&#10;⚨&#10;⚩&#10;⚪&#10;⚫&#10;⚬&#10;⚭&#10;⚮&#10;⚯&#10;⚰&#10;⚱&#10;⚲&#10;⚳&#10;⚴&#10;⚵&#10;⚶&#10;⚷&#10;⚸&#10;⚹&#10;⚺&#10;⚻&#10;⚼&#10;⚽&#10;⚾&#10;⚿&#10;⛀&#10;⛁&#10;⛂&#10;⛃&#10;⛄&#10;⛅&#10;⛆&#10;⛇&#10;⛈&#10;⛉&#10;⛊&#10;⛋&#10;⛌&#10;⛍&#10;⛎&#10;⛏&#10;⛐&#10;⛑&#10;⛒&#10;⛓&#10;⛔&#10;⛕&#10;⛖&#10;⛗&#10;⛘&#10;⛙&#10;⛚&#10;⛛&#10;⛜&#10;⛝&#10;⛞&#10;⛠&#10;⛡&#10;⛢&#10;⛣&#10;⛤&#10;⛥&#10;⛦&#10;⛧&#10;⛨&#10;⛩&#10;⛪&#10;⛫&#10;⛬&#10;⛭&#10;⛮&#10;⛯&#10;⛲&#10;⛳&#10;⛵&#10;⛶&#10;⛺&#10;⛽&#10;⛾&#10;⛿&#10;✂&#10;✅&#10;✆&#10;✇&#10;✈&#10;✉&#10;✊&#10;✋&#10;✌&#10;✍&#10;✎&#10;✏&#10;✐&#10;✑&#10;✒&#10;✓&#10;✔&#10;✕&#10;✖&#10;✘&#10;✙&#10;✚&#10;✛&#10;✜&#10;✝&#10;✞&#10;✟&#10;✠&#10;✡&#10;✢&#10;✣&#10;✤&#10;✥&#10;✦&#10;✧&#10;✨&#10;✩&#10;✪&#10;✫&#10;✬&#10;✭&#10;✮&#10;✯&#10;✰&#10;✱&#10;✲&#10;✳&#10;✴&#10;✵&#10;✶&#10;✷&#10;✸&#10;✹&#10;✺&#10;✻&#10;✼&#10;✽&#10;✾&#10;✿&#10;❀&#10;❁&#10;❂&#10;❃&#10;❄&#10;❅&#10;❆&#10;❇&#10;❈&#10;❉&#10;❊&#10;❋&#10;❌&#10;❍&#10;❎&#10;❏&#10;❐&#10;❑&#10;❒&#10;❓&#10;❔&#10;❕&#10;❖&#10;❗&#10;❘&#10;❙&#10;❚&#10;❛&#10;❜&#10;❝&#10;❞&#10;❡&#10;❢&#10;❣&#10;❤&#10;❥&#10;❦&#10;❧&#10;❨&#10;❩&#10;❪&#10;❫&#10;❬&#10;❭&#10;❮&#10;❯&#10;❰&#10;❱&#10;❲&#10;❳&#10;❴&#10;❵&#10;❶&#10;❷&#10;❸&#10;❹&#10;❺&#10;❻&#10;❼&#10;❽&#10;❾&#10;❿&#10;➀&#10;➁&#10;➂&#10;➃&#10;➄&#10;➅&#10;➆&#10;➇&#10;➈&#10;➉&#10;➊&#10;➋&#10;➌&#10;➍&#10;➎&#10;➏&#10;➐&#10;➑&#10;➒&#10;➓&#10;➔&#10;➕&#10;➖&#10;➗&#10;➘&#10;➙&#10;➚&#10;➛&#10;➜&#10;➝&#10;➞&#10;➟&#10;➠&#10;➡&#10;➢&#10;➣&#10;➤&#10;➥&#10;➦&#10;➧&#10;➨&#10;➩&#10;➪&#10;➫&#10;➬&#10;➭&#10;➮&#10;➯&#10;➰&#10;➱&#10;➲&#10;➳&#10;➴&#10;➵&#10;➶&#10;➷&#10;➸&#10;➹&#10;➺&#10;➻&#10;➼&#10;➽&#10;➾&#10;➿&#10;⟶&#10;⟹&#10;⤴&#10;⤵&#10;⬅&#10;⬆&#10;⬇&#10;⬛&#10;⬜&#10;⭐&#10;⭕&#10;　&#10;、&#10;。&#10;々&#10;〆&#10;〇&#10;〈&#10;〉&#10;《&#10;》&#10;「&#10;」&#10;『&#10;』&#10;【&#10;】&#10;〒&#10;〔&#10;〕&#10;〖&#10;〗&#10;〜&#10;〰&#10;〵&#10;〽&#10;ぁ&#10;あ&#10;ぃ&#10;い&#10;ぅ&#10;う&#10;ぇ&#10;え&#10;ぉ&#10;お&#10;か&#10;が&#10;き&#10;ぎ&#10;く&#10;ぐ&#10;け&#10;げ&#10;こ&#10;ご&#10;さ&#10;ざ&#10;し&#10;じ&#10;す&#10;ず&#10;せ&#10;ぜ&#10;そ&#10;ぞ&#10;た&#10;だ&#10;ち&#10;ぢ&#10;っ&#10;つ&#10;づ&#10;て&#10;で&#10;と&#10;ど&#10;な&#10;に&#10;ぬ&#10;ね&#10;の&#10;は&#10;ば&#10;ぱ&#10;ひ&#10;び&#10;ぴ&#10;ふ&#10;ぶ&#10;ぷ&#10;へ&#10;べ&#10;ぺ&#10;ほ&#10;ぼ&#10;ぽ&#10;ま&#10;み&#10;む&#10;め&#10;も&#10;ゃ&#10;や&#10;ゅ&#10;ゆ&#10;ょ&#10;よ&#10;ら&#10;り&#10;る&#10;れ&#10;ろ&#10;ゎ&#10;わ&#10;ゑ&#10;を&#10;ん&#10;ゕ&#10;ゖ&#10;ゝ&#10;ゞ&#10;ァ&#10;ア&#10;ィ&#10;イ&#10;ゥ&#10;ウ&#10;ェ&#10;エ&#10;ォ&#10;オ&#10;カ&#10;ガ&#10;キ&#10;ギ&#10;ク&#10;グ&#10;ケ&#10;ゲ&#10;コ&#10;ゴ&#10;サ&#10;ザ&#10;シ&#10;ジ&#10;ス&#10;ズ&#10;セ&#10;ゼ&#10;ソ&#10;ゾ&#10;タ&#10;ダ&#10;チ&#10;ヂ&#10;ッ&#10;ツ&#10;ヅ&#10;テ&#10;デ&#10;ト&#10;ド&#10;ナ&#10;ニ&#10;ヌ&#10;ネ&#10;ノ&#10;ハ&#10;バ&#10;パ&#10;ヒ&#10;ビ&#10;ピ&#10;フ&#10;ブ&#10;プ&#10;ヘ&#10;ベ&#10;ペ&#10;ホ&#10;ボ&#10;ポ&#10;マ&#10;ミ&#10;ム&#10;メ&#10;モ&#10;ャ&#10;ヤ&#10;ュ&#10;ユ&#10;ョ&#10;ヨ&#10;ラ&#10;リ&#10;ル&#10;レ&#10;ロ&#10;ヮ&#10;ワ&#10;ヰ&#10;ヲ&#10;ン&#10;ヴ&#10;ヵ&#10;ヶ&#10;ヷ&#10;ヸ&#10;ヹ&#10;ヺ&#10;・&#10;ー&#10;ヽ&#10;ヾ&#10;ヿ&#10;㈱&#10;㊗&#10;㊙&#10;㐂&#10;㐱&#10;㑇&#10;㑊&#10;㑳&#10;㑺&#10;㒺&#10;㕁&#10;㕑&#10;㕥&#10;㕮&#10;㘎&#10;㘭&#10;㙍&#10;㙘&#10;㙟&#10;㙦&#10;㚷&#10;㛃&#10;㛚&#10;㛹&#10;㝛&#10;㝠&#10;㝡&#10;㟁&#10;㟃&#10;㠇&#10;㠓&#10;㠣&#10;㠯&#10;㠶&#10;㡌&#10;㢘&#10;㤘&#10;㤙&#10;㥄&#10;㥫&#10;㥮&#10;㧐&#10;㧑&#10;㧟&#10;㧱&#10;㨗&#10;㨪&#10;㩗&#10;㩦&#10;㩳&#10;㪚&#10;㪟&#10;㫰&#10;㬉&#10;㬊&#10;㬎&#10;㬚&#10;㬪&#10;㭎&#10;㭕&#10;㮣&#10;㮾&#10;㰀&#10;㳄&#10;㳇&#10;㳒&#10;㳘&#10;㳚&#10;㴔&#10;㴪&#10;㴱&#10;㵐&#10;㶲&#10;㸃&#10;㸆&#10;㸌&#10;㺄&#10;㻬&#10;㼝&#10;㽏&#10;㽞&#10;㿠&#10;䁖&#10;䂮&#10;䃅&#10;䃎&#10;䃮&#10;䅟&#10;䈰&#10;䊀&#10;䌹&#10;䎃&#10;䎖&#10;䏝&#10;䏡&#10;䏲&#10;䐃&#10;䓖&#10;䓛&#10;䓣&#10;䓨&#10;䓫&#10;䓬&#10;䖝&#10;䗖&#10;䗛&#10;䗪&#10;䗬&#10;䗴&#10;䘏&#10;䘑&#10;䘚&#10;䜣&#10;䝉&#10;䝔&#10;䝙&#10;䠀&#10;䠶&#10;䢺&#10;䢼&#10;䣘&#10;䥽&#10;䦃&#10;䮄&#10;䰟&#10;䰾&#10;䲁&#10;䲟&#10;䲠&#10;䲢&#10;䴉&#10;䴓&#10;䴔&#10;䴕&#10;䴖&#10;䴗&#10;䴘&#10;䴙&#10;䶊&#10;䶮&#10;一&#10;丁&#10;七&#10;丄&#10;万&#10;丈&#10;三&#10;上&#10;下&#10;丌&#10;不&#10;与&#10;丏&#10;丐&#10;丑&#10;专&#10;且&#10;丕&#10;世&#10;丘&#10;丙&#10;业&#10;丛&#10;东&#10;丝&#10;丞&#10;丟&#10;両&#10;丢&#10;两&#10;严&#10;並&#10;丧&#10;个&#10;丫&#10;中&#10;丮&#10;丰&#10;丱&#10;串&#10;临&#10;丸&#10;丹&#10;为&#10;主&#10;丼&#10;丽&#10;举&#10;丿&#10;乂&#10;乃&#10;久&#10;么&#10;义&#10;之&#10;乌&#10;乍&#10;乎&#10;乏&#10;乐&#10;乒&#10;乓&#10;乔&#10;乖&#10;乗&#10;乘&#10;乙&#10;乜&#10;九&#10;乞&#10;也&#10;习&#10;乡&#10;书&#10;乩&#10;乭&#10;买&#10;乱&#10;乳&#10;乸&#10;乹&#10;乾&#10;亀&#10;亂&#10;了&#10;予&#10;争&#10;亊&#10;事&#10;二&#10;亍&#10;于&#10;亏&#10;云&#10;互&#10;亓&#10;五&#10;井&#10;亘&#10;亙&#10;亚&#10;些&#10;亜&#10;亞&#10;亟&#10;亡&#10;亢&#10;交&#10;亥&#10;亦&#10;产&#10;亨&#10;亩&#10;享&#10;京&#10;亭&#10;亮&#10;亯&#10;亰&#10;亱&#10;亲&#10;亳&#10;亵&#10;亶&#10;亷&#10;亸&#10;亹&#10;人&#10;亾&#10;亿&#10;什&#10;仁&#10;仂&#10;仃&#10;仄&#10;仅&#10;仆&#10;仇&#10;仉&#10;今&#10;介&#10;仍&#10;从&#10;仏&#10;仑&#10;仓&#10;仔&#10;仕&#10;他&#10;仗&#10;付&#10;仙&#10;仛&#10;仜&#10;仝&#10;仞&#10;仟&#10;仡&#10;代&#10;令&#10;以&#10;仨&#10;仩&#10;仪&#10;仫&#10;们&#10;仮&#10;仰&#10;仱&#10;仲&#10;仳&#10;仵&#10;件&#10;价&#10;仺&#10;任&#10;仼&#10;份&#10;仿&#10;伀&#10;企&#10;伃&#10;伈&#10;伉&#10;伊&#10;伋&#10;伍&#10;伎&#10;伏&#10;伐&#10;休&#10;伔&#10;伕&#10;众&#10;优&#10;伙&#10;会&#10;伛&#10;伝&#10;伞&#10;伟&#10;传&#10;伢&#10;伣&#10;伤&#10;伥&#10;伦&#10;伧&#10;伪&#10;伫&#10;伬&#10;伭&#10;伯&#10;估&#10;伱&#10;伲&#10;伴&#10;伶&#10;伷&#10;伸&#10;伺&#10;伻&#10;似&#10;伽&#10;伾&#10;佀&#10;佁&#10;佃&#10;但&#10;佇&#10;佈&#10;佉&#10;佋&#10;佌&#10;位&#10;低&#10;住&#10;佐&#10;佑&#10;佒&#10;体&#10;佔&#10;何&#10;佖&#10;佗&#10;佘&#10;余&#10;佚&#10;佛&#10;作&#10;佝&#10;佞&#10;佟&#10;你&#10;佢&#10;佣&#10;佤&#10;佥&#10;佧&#10;佩&#10;佪&#10;佬&#10;佯&#10;佰&#10;佳&#10;佴&#10;併&#10;佶&#10;佷&#10;佸&#10;佹&#10;佺&#10;佻&#10;佼&#10;佽&#10;佾&#10;使&#10;侀&#10;侁&#10;侂&#10;侃&#10;侄&#10;侅&#10;來&#10;侇&#10;侈&#10;侉&#10;侊&#10;例&#10;侍&#10;侏&#10;侐&#10;侑&#10;侔&#10;侖&#10;侗&#10;侘&#10;侚&#10;供&#10;侜&#10;依&#10;侞&#10;侠&#10;価&#10;侣&#10;侥&#10;侦&#10;侧&#10;侨&#10;侩&#10;侪&#10;侬&#10;侮&#10;侯&#10;侲&#10;侳&#10;侴&#10;侵&#10;侶&#10;侷&#10;侹&#10;侻&#10;便&#10;俁&#10;係&#10;促&#10;俄&#10;俅&#10;俇&#10;俉&#10;俊&#10;俋&#10;俌&#10;俍&#10;俎&#10;俏&#10;俐&#10;俑&#10;俓&#10;俔&#10;俗&#10;俘&#10;俙&#10;俚&#10;俛&#10;俜&#10;保&#10;俞&#10;俟&#10;俠&#10;信&#10;俣&#10;俤&#10;俦&#10;俨&#10;俩&#10;俪&#10;俫&#10;俬&#10;俭&#10;修&#10;俯&#10;俱&#10;俳&#10;俴&#10;俵&#10;俶&#10;俷&#10;俸&#10;俺&#10;俽&#10;俾&#10;倀&#10;倃&#10;倅&#10;倆&#10;倇&#10;倈&#10;倉&#10;個&#10;倌&#10;倍&#10;倏&#10;倐&#10;們&#10;倒&#10;倓&#10;倔&#10;倕&#10;倖&#10;倗&#10;倘&#10;候&#10;倚&#10;倛&#10;倜&#10;倞&#10;借&#10;倠&#10;倡&#10;倢&#10;倣&#10;値&#10;倥&#10;倦&#10;倧&#10;倨&#10;倩&#10;倪&#10;倫&#10;倬&#10;倭&#10;倮&#10;倰&#10;倳&#10;倴&#10;倶&#10;倷&#10;倸&#10;倹&#10;债&#10;倻&#10;值&#10;倾&#10;偁&#10;偃&#10;偅&#10;假&#10;偈&#10;偉&#10;偊&#10;偋&#10;偌&#10;偍&#10;偎&#10;偏&#10;偐&#10;偓&#10;偕&#10;偘&#10;做&#10;偛&#10;停&#10;偝&#10;偞&#10;偟&#10;偠&#10;偡&#10;偢&#10;健&#10;偨&#10;偩&#10;偪&#10;偫&#10;偬&#10;偭&#10;偯&#10;偰&#10;偲&#10;側&#10;偵&#10;偶&#10;偷&#10;偸&#10;偺&#10;偻&#10;偽&#10;偾&#10;偿&#10;傀&#10;傂&#10;傃&#10;傅&#10;傈&#10;傉&#10;傋&#10;傌&#10;傍&#10;傎&#10;傑&#10;傒&#10;傔&#10;傕&#10;傖&#10;傘&#10;備&#10;傚&#10;傛&#10;傜&#10;傝&#10;傞&#10;傢&#10;傣&#10;傥&#10;傧&#10;储&#10;傩&#10;催&#10;傭&#10;傮&#10;傯&#10;傰&#10;傱&#10;傲&#10;傳&#10;傴&#10;債&#10;傷&#10;傺&#10;傻&#10;傽&#10;傾&#10;傿&#10;僁&#10;僂&#10;僄&#10;僅&#10;僆&#10;僇&#10;僈&#10;僉&#10;僊&#10;僋&#10;働&#10;僎&#10;像&#10;僑&#10;僓&#10;僔&#10;僕&#10;僖&#10;僗&#10;僙&#10;僚&#10;僛&#10;僜&#10;僝&#10;僞&#10;僡&#10;僤&#10;僥&#10;僦&#10;僧&#10;僨&#10;僩&#10;僪&#10;僬&#10;僭&#10;僮&#10;僰&#10;僱&#10;僳&#10;僴&#10;僵&#10;僶&#10;僸&#10;價&#10;僻&#10;僽&#10;僾&#10;僿&#10;儀&#10;儁&#10;儂&#10;儃&#10;億&#10;儆&#10;儇&#10;儈&#10;儉&#10;儋&#10;儌&#10;儐&#10;儑&#10;儒&#10;儓&#10;儔&#10;儕&#10;儗&#10;儘&#10;儚&#10;儛&#10;儜&#10;儞&#10;償&#10;儠&#10;儡&#10;儢&#10;儤&#10;儥&#10;儦&#10;優&#10;儫&#10;儰&#10;儱&#10;儲&#10;儳&#10;儴&#10;儵&#10;儷&#10;儸&#10;儹&#10;儺&#10;儻&#10;儼&#10;儽&#10;儿&#10;兀&#10;允&#10;元&#10;兄&#10;充&#10;兆&#10;兇&#10;先&#10;光&#10;克&#10;兌&#10;免&#10;兎&#10;児&#10;兑&#10;兒&#10;兔&#10;兕&#10;兖&#10;兗&#10;兙&#10;党&#10;兛&#10;兜&#10;兝&#10;兞&#10;兠&#10;兡&#10;兢&#10;兣&#10;入&#10;內&#10;全&#10;兩&#10;兪&#10;八&#10;公&#10;六&#10;兮&#10;兰&#10;共&#10;关&#10;兴&#10;兵&#10;其&#10;具&#10;典&#10;兹&#10;养&#10;兼&#10;兽&#10;兿&#10;冀&#10;冁&#10;冂&#10;冄&#10;内&#10;円&#10;冇&#10;冈&#10;冉&#10;冊&#10;册&#10;再&#10;冏&#10;冐&#10;冑&#10;冒&#10;冓&#10;冔&#10;冕&#10;冗&#10;冘&#10;写&#10;冚&#10;军&#10;农&#10;冞&#10;冠&#10;冢&#10;冣&#10;冤&#10;冥&#10;冧&#10;冨&#10;冪&#10;冬&#10;冮&#10;冯&#10;冰&#10;冱&#10;冲&#10;决&#10;冴&#10;况&#10;冶&#10;冷&#10;冺&#10;冻&#10;冼&#10;冽&#10;净&#10;凃&#10;凄&#10;凅&#10;准&#10;凇&#10;凈&#10;凉&#10;凊&#10;凋&#10;凌&#10;凍&#10;减&#10;凑&#10;凔&#10;凖&#10;凘&#10;凛&#10;凜&#10;凝&#10;凞&#10;几&#10;凡&#10;凢&#10;凤&#10;処&#10;凪&#10;凫&#10;凬&#10;凭&#10;凯&#10;凰&#10;凱&#10;凳&#10;凵&#10;凶&#10;凸&#10;凹&#10;出&#10;击&#10;凼&#10;函&#10;凿&#10;刀&#10;刁&#10;刂&#10;刃&#10;刄&#10;分&#10;切&#10;刈&#10;刉&#10;刊&#10;刌&#10;刍&#10;刎&#10;刑&#10;划&#10;刓&#10;刖&#10;列&#10;刘&#10;则&#10;刚&#10;创&#10;刜&#10;初&#10;刞&#10;删&#10;判&#10;別&#10;刦&#10;刧&#10;刨&#10;利&#10;刪&#10;别&#10;刬&#10;刭&#10;刮&#10;到&#10;刱&#10;刲&#10;刳&#10;刵&#10;制&#10;刷&#10;券&#10;刹&#10;刺&#10;刻&#10;刼&#10;刽&#10;刿&#10;剀&#10;剁&#10;剂&#10;剃&#10;剄&#10;剅&#10;剆&#10;則&#10;剉&#10;削&#10;剋&#10;剌&#10;前&#10;剎&#10;剏&#10;剐&#10;剑&#10;剒&#10;剔&#10;剕&#10;剖&#10;剗&#10;剚&#10;剛&#10;剜&#10;剝&#10;剞&#10;剟&#10;剡&#10;剣&#10;剤&#10;剥&#10;剧&#10;剩&#10;剪&#10;剫&#10;剬&#10;剭&#10;剮&#10;副&#10;剰&#10;割&#10;剳&#10;剴&#10;創&#10;剷&#10;剸&#10;剹&#10;剺&#10;剻&#10;剼&#10;剽&#10;剿&#10;劀&#10;劁&#10;劂&#10;劃&#10;劄&#10;劇&#10;劈&#10;劉&#10;劊&#10;劋&#10;劌&#10;劍&#10;劐&#10;劑&#10;劓&#10;劔&#10;劖&#10;劗&#10;劘&#10;劙&#10;力&#10;劝&#10;办&#10;功&#10;加&#10;务&#10;劢&#10;劣&#10;劦&#10;动&#10;助&#10;努&#10;劫&#10;劬&#10;劭&#10;励&#10;劲&#10;劳&#10;労&#10;劵&#10;効&#10;劼&#10;劾&#10;势&#10;勁&#10;勃&#10;勅&#10;勇&#10;勉&#10;勋&#10;勌&#10;勍&#10;勐&#10;勑&#10;勒&#10;勔&#10;動&#10;勖&#10;勗&#10;勘&#10;務&#10;勚&#10;勛&#10;勝&#10;勞&#10;募&#10;勢&#10;勣&#10;勤&#10;勦&#10;勧&#10;勩&#10;勰&#10;勱&#10;勲&#10;勳&#10;勴&#10;勵&#10;勷&#10;勸&#10;勺&#10;勻&#10;勾&#10;勿&#10;匀&#10;匁&#10;匂&#10;匃&#10;匄&#10;包&#10;匆&#10;匈&#10;匊&#10;匋&#10;匍&#10;匏&#10;匐&#10;匕&#10;化&#10;北&#10;匙&#10;匜&#10;匝&#10;匟&#10;匠&#10;匡&#10;匢&#10;匣&#10;匦&#10;匪&#10;匭&#10;匮&#10;匯&#10;匰&#10;匱&#10;匲&#10;匴&#10;匷&#10;匸&#10;匹&#10;区&#10;医&#10;匼&#10;匽&#10;匾&#10;匿&#10;區&#10;十&#10;千&#10;卅&#10;升&#10;午&#10;卉&#10;半&#10;卋&#10;卌&#10;卍&#10;华&#10;协&#10;卐&#10;卑&#10;卒&#10;卓&#10;協&#10;单&#10;卖&#10;南&#10;単&#10;博&#10;卜&#10;卞&#10;卟&#10;占&#10;卡&#10;卢&#10;卣&#10;卤&#10;卦&#10;卧&#10;卫&#10;卬&#10;卮&#10;卯&#10;印&#10;危&#10;卲&#10;即&#10;却&#10;卵&#10;卷&#10;卸&#10;卹&#10;卺&#10;卻&#10;卼&#10;卽&#10;卿&#10;厀&#10;厂&#10;厄&#10;厅&#10;历&#10;厉&#10;压&#10;厌&#10;厍&#10;厎&#10;厒&#10;厓&#10;厔&#10;厕&#10;厖&#10;厗&#10;厘&#10;厙&#10;厚&#10;厜&#10;厝&#10;厞&#10;原&#10;厠&#10;厢&#10;厣&#10;厤&#10;厥&#10;厦&#10;厨&#10;厩&#10;厬&#10;厭&#10;厮&#10;厰&#10;厲&#10;厳&#10;厴&#10;厹&#10;去&#10;厾&#10;县&#10;叁&#10;参&#10;參&#10;叄&#10;叆&#10;叇&#10;又&#10;叉&#10;及&#10;友&#10;双&#10;反&#10;収&#10;发&#10;叔&#10;叕&#10;取&#10;受&#10;变&#10;叙&#10;叚&#10;叛&#10;叟&#10;叠&#10;叡&#10;叢&#10;口&#10;古&#10;句&#10;另&#10;叨&#10;叩&#10;只&#10;叫&#10;召&#10;叭&#10;叮&#10;可&#10;台&#10;叱&#10;史&#10;右&#10;叵&#10;叶&#10;号&#10;司&#10;叹&#10;叻&#10;叼&#10;叽&#10;吁&#10;吃&#10;各&#10;吆&#10;合&#10;吉&#10;吊&#10;吋&#10;同&#10;名&#10;后&#10;吏&#10;吐&#10;向&#10;吒&#10;吓&#10;吔&#10;吕&#10;吖&#10;吗&#10;吚&#10;君&#10;吝&#10;吞&#10;吟&#10;吠&#10;吡&#10;吣&#10;吥&#10;否&#10;吧&#10;吨&#10;吩&#10;吪&#10;含&#10;听&#10;吭&#10;吮&#10;启&#10;吰&#10;吱&#10;吲&#10;吳&#10;吴&#10;吵&#10;吶&#10;吷&#10;吸&#10;吹&#10;吻&#10;吼&#10;吽&#10;吾&#10;呀&#10;呂&#10;呃&#10;呆&#10;呇&#10;呈&#10;呉&#10;告&#10;呋&#10;呌&#10;呎&#10;呐&#10;呑&#10;呒&#10;呓&#10;呔&#10;呕&#10;呖&#10;呗&#10;员&#10;呙&#10;呛&#10;呜&#10;呢&#10;呣&#10;呤&#10;呥&#10;呦&#10;周&#10;呪&#10;呫&#10;呬&#10;呰&#10;呱&#10;呲&#10;味&#10;呴&#10;呵&#10;呶&#10;呷&#10;呸&#10;呺&#10;呻&#10;呼&#10;命&#10;呾&#10;呿&#10;咀&#10;咁&#10;咂&#10;咄&#10;咅&#10;咆&#10;咇&#10;咈&#10;咉&#10;咊&#10;咋&#10;和&#10;咍&#10;咎&#10;咏&#10;咐&#10;咑&#10;咒&#10;咔&#10;咕&#10;咖&#10;咗&#10;咘&#10;咙&#10;咚&#10;咛&#10;咝&#10;咟&#10;咠&#10;咡&#10;咢&#10;咣&#10;咤&#10;咥&#10;咦&#10;咧&#10;咨&#10;咩&#10;咪&#10;咫&#10;咬&#10;咭&#10;咮&#10;咯&#10;咱&#10;咲&#10;咳&#10;咴&#10;咶&#10;咷&#10;咸&#10;咺&#10;咻&#10;咼&#10;咽&#10;咾&#10;咿&#10;哀&#10;品&#10;哂&#10;哃&#10;哄&#10;哅&#10;哆&#10;哇&#10;哈&#10;哉&#10;哌&#10;响&#10;哎&#10;哏&#10;哐&#10;哑&#10;哒&#10;哓&#10;哔&#10;哕&#10;哖&#10;哗&#10;哙&#10;哚&#10;哝&#10;哞&#10;哟&#10;員&#10;哢&#10;哤&#10;哥&#10;哦&#10;哧&#10;哨&#10;哩&#10;哪&#10;哫&#10;哭&#10;哮&#10;哱&#10;哲&#10;哳&#10;哶&#10;哺&#10;哼&#10;哽&#10;哿&#10;唁&#10;唃&#10;唄&#10;唅&#10;唆&#10;唇&#10;唈&#10;唉&#10;唌&#10;唏&#10;唐&#10;唑&#10;唒&#10;唔&#10;唕&#10;唖&#10;唗&#10;唘&#10;唚&#10;唛&#10;唝&#10;唠&#10;唢&#10;唣&#10;唤&#10;唦&#10;唧&#10;唪&#10;唫&#10;唬&#10;唭&#10;售&#10;唯&#10;唰&#10;唱&#10;唲&#10;唳&#10;唴&#10;唵&#10;唶&#10;唷&#10;唸&#10;唻&#10;唼&#10;唾&#10;唿&#10;啁&#10;啃&#10;啄&#10;啅&#10;商&#10;啉&#10;啊&#10;啍&#10;啎&#10;問&#10;啐&#10;啑&#10;啒&#10;啓&#10;啕&#10;啖&#10;啗&#10;啚&#10;啜&#10;啞&#10;啟&#10;啡&#10;啢&#10;啣&#10;啤&#10;啥&#10;啦&#10;啧&#10;啪&#10;啫&#10;啬&#10;啭&#10;啮&#10;啯&#10;啰&#10;啱&#10;啲&#10;啴&#10;啵&#10;啶&#10;啷&#10;啸&#10;啻&#10;啼&#10;啽&#10;啾&#10;喀&#10;喁&#10;喂&#10;喃&#10;善&#10;喆&#10;喇&#10;喈&#10;喉&#10;喊&#10;喋&#10;喌&#10;喍&#10;喏&#10;喑&#10;喒&#10;喓&#10;喔&#10;喘&#10;喙&#10;喚&#10;喜&#10;喝&#10;喟&#10;喢&#10;喣&#10;喤&#10;喥&#10;喦&#10;喧&#10;喨&#10;喩&#10;喪&#10;喫&#10;喬&#10;喭&#10;單&#10;喰&#10;喱&#10;喲&#10;喳&#10;喵&#10;営&#10;喷&#10;喹&#10;喻&#10;喼&#10;喽&#10;喾&#10;喿&#10;嗀&#10;嗁&#10;嗃&#10;嗄&#10;嗅&#10;嗆&#10;嗇&#10;嗈&#10;嗉&#10;嗊&#10;嗋&#10;嗌&#10;嗍&#10;嗎&#10;嗏&#10;嗐&#10;嗑&#10;嗒&#10;嗓&#10;嗔&#10;嗕&#10;嗖&#10;嗚&#10;嗛&#10;嗜&#10;嗝&#10;嗞&#10;嗟&#10;嗡&#10;嗢&#10;嗣&#10;嗤&#10;嗥&#10;嗦&#10;嗧&#10;嗨&#10;嗩&#10;嗪&#10;嗫&#10;嗬&#10;嗮&#10;嗯&#10;嗲&#10;嗳&#10;嗵&#10;嗶&#10;嗷&#10;嗹&#10;嗺&#10;嗼&#10;嗽&#10;嗾&#10;嗿&#10;嘀&#10;嘁&#10;嘂&#10;嘄&#10;嘅&#10;嘆&#10;嘈&#10;嘉&#10;嘌&#10;嘍&#10;嘎&#10;嘏&#10;嘐&#10;嘑&#10;嘒&#10;嘓&#10;嘔&#10;嘕&#10;嘖&#10;嘗&#10;嘘&#10;嘚&#10;嘛&#10;嘜&#10;嘝&#10;嘞&#10;嘟&#10;嘠&#10;嘡&#10;嘢&#10;嘣&#10;嘤&#10;嘥&#10;嘧&#10;嘩&#10;嘬&#10;嘭&#10;嘮&#10;嘯&#10;嘰&#10;嘱&#10;嘲&#10;嘳&#10;嘴&#10;嘵&#10;嘶&#10;嘷&#10;嘸&#10;嘹&#10;嘻&#10;嘽&#10;嘾&#10;嘿&#10;噀&#10;噁&#10;噂&#10;噅&#10;噆&#10;噇&#10;噈&#10;噉&#10;噊&#10;噌&#10;噍&#10;噎&#10;噏&#10;噓&#10;噔&#10;噗&#10;噘&#10;噙&#10;噚&#10;噛&#10;噜&#10;噝&#10;噞&#10;噠&#10;噢&#10;噣&#10;噤&#10;噥&#10;噦&#10;器&#10;噩&#10;噪&#10;噫&#10;噬&#10;噭&#10;噮&#10;噯&#10;噰&#10;噱&#10;噲&#10;噳&#10;噴&#10;噶&#10;噸&#10;噹&#10;噺&#10;噻&#10;噼&#10;嚀&#10;嚃&#10;嚄&#10;嚅&#10;嚆&#10;嚇&#10;嚈&#10;嚌&#10;嚍&#10;嚎&#10;嚏&#10;嚐&#10;嚒&#10;嚓&#10;嚕&#10;嚗&#10;嚘&#10;嚙&#10;嚚&#10;嚜&#10;嚞&#10;嚟&#10;嚢&#10;嚣&#10;嚤&#10;嚥&#10;嚦&#10;嚧&#10;嚨&#10;嚩&#10;嚪&#10;嚫&#10;嚬&#10;嚭&#10;嚮&#10;嚯&#10;嚲&#10;嚳&#10;嚴&#10;嚵&#10;嚶&#10;嚷&#10;嚼&#10;嚽&#10;嚾&#10;嚿&#10;囀&#10;囁&#10;囂&#10;囃&#10;囅&#10;囆&#10;囈&#10;囉&#10;囊&#10;囋&#10;囌&#10;囍&#10;囑&#10;囒&#10;囓&#10;囔&#10;囗&#10;囙&#10;囚&#10;四&#10;囝&#10;回&#10;囟&#10;因&#10;囡&#10;团&#10;団&#10;囤&#10;囧&#10;囪&#10;囫&#10;园&#10;囮&#10;囯&#10;困&#10;囱&#10;囲&#10;図&#10;围&#10;囵&#10;囶&#10;囷&#10;囹&#10;固&#10;国&#10;图&#10;囿&#10;圀&#10;圁&#10;圂&#10;圃&#10;圄&#10;圅&#10;圆&#10;圇&#10;圈&#10;圉&#10;圊&#10;國&#10;圌&#10;圍&#10;圏&#10;圐&#10;園&#10;圓&#10;圖&#10;圗&#10;團&#10;圙&#10;圜&#10;圞&#10;土&#10;圠&#10;圢&#10;圣&#10;圧&#10;在&#10;圩&#10;圪&#10;圫&#10;圬&#10;圭&#10;圮&#10;圯&#10;地&#10;圲&#10;圳&#10;圹&#10;场&#10;圻&#10;圾&#10;址&#10;坁&#10;坂&#10;坅&#10;均&#10;坉&#10;坊&#10;坋&#10;坌&#10;坍&#10;坎&#10;坏&#10;坐&#10;坑&#10;坒&#10;坖&#10;块&#10;坚&#10;坛&#10;坜&#10;坝&#10;坞&#10;坟&#10;坠&#10;坡&#10;坣&#10;坤&#10;坥&#10;坦&#10;坨&#10;坩&#10;坪&#10;坫&#10;坬&#10;坭&#10;坮&#10;坯&#10;坰&#10;坱&#10;坲&#10;坳&#10;坴&#10;坵&#10;坶&#10;坷&#10;坻&#10;坼&#10;坽&#10;坿&#10;垀&#10;垂&#10;垃&#10;垄&#10;垆&#10;垈&#10;型&#10;垌&#10;垍&#10;垎&#10;垏&#10;垒&#10;垓&#10;垔&#10;垕&#10;垗&#10;垘&#10;垙&#10;垚&#10;垛&#10;垜&#10;垝&#10;垞&#10;垟&#10;垠&#10;垡&#10;垢&#10;垣&#10;垤&#10;垦&#10;垧&#10;垩&#10;垫&#10;垭&#10;垮&#10;垯&#10;垰&#10;垱&#10;垲&#10;垴&#10;垵&#10;垸&#10;垺&#10;垻&#10;垼&#10;垽&#10;垾&#10;垿&#10;埂&#10;埃&#10;埅&#10;埆&#10;埇&#10;埈&#10;埋&#10;埌&#10;城&#10;埏&#10;埒&#10;埔&#10;埕&#10;埗&#10;埘&#10;埙&#10;埚&#10;埜&#10;埝&#10;域&#10;埠&#10;埡&#10;埢&#10;埤&#10;埧&#10;埨&#10;埪&#10;埫&#10;埭&#10;埮&#10;埯&#10;埳&#10;埴&#10;埵&#10;埶&#10;執&#10;埸&#10;培&#10;基&#10;埻&#10;埼&#10;埽&#10;堀&#10;堂&#10;堃&#10;堅&#10;堆&#10;堇&#10;堈&#10;堉&#10;堊&#10;堋&#10;堌&#10;堍&#10;堎&#10;堐&#10;堑&#10;堔&#10;堕&#10;堖&#10;堘&#10;堙&#10;堝&#10;堞&#10;堠&#10;堡&#10;堣&#10;堤&#10;堥&#10;堦&#10;堧&#10;堨&#10;堩&#10;堪&#10;堮&#10;堯&#10;堰&#10;報&#10;堲&#10;場&#10;堵&#10;堷&#10;堺&#10;堼&#10;堽&#10;堾&#10;堿&#10;塀&#10;塁&#10;塄&#10;塅&#10;塆&#10;塈&#10;塉&#10;塊&#10;塋&#10;塌&#10;塍&#10;塏&#10;塑&#10;塒&#10;塓&#10;塔&#10;塕&#10;塗&#10;塘&#10;塙&#10;塚&#10;塜&#10;塝&#10;塞&#10;塟&#10;塡&#10;塢&#10;塤&#10;塥&#10;塨&#10;塩&#10;填&#10;塬&#10;塭&#10;塯&#10;塰&#10;塱&#10;塲&#10;塴&#10;塵&#10;塸&#10;塹&#10;塺&#10;塼&#10;塽&#10;塾&#10;塿&#10;墀&#10;墁&#10;境&#10;墅&#10;墆&#10;墈&#10;墉&#10;墊&#10;墋&#10;墎&#10;墐&#10;墒&#10;墓&#10;墕&#10;墖&#10;増&#10;墘&#10;墙&#10;墚&#10;墜&#10;墝&#10;增&#10;墟&#10;墠&#10;墡&#10;墣&#10;墦&#10;墨&#10;墩&#10;墪&#10;墫&#10;墬&#10;墮&#10;墯&#10;墱&#10;墳&#10;墶&#10;墺&#10;墻&#10;墼&#10;墽&#10;墾&#10;壁&#10;壄&#10;壅&#10;壆&#10;壇&#10;壈&#10;壊&#10;壋&#10;壌&#10;壎&#10;壐&#10;壑&#10;壓&#10;壔&#10;壕&#10;壖&#10;壘&#10;壙&#10;壚&#10;壛&#10;壝&#10;壞&#10;壟&#10;壠&#10;壢&#10;壤&#10;壩&#10;壪&#10;士&#10;壬&#10;壮&#10;壯&#10;声&#10;壱&#10;売&#10;壳&#10;壴&#10;壶&#10;壷&#10;壸&#10;壹&#10;壺&#10;壻&#10;壼&#10;壽&#10;壾&#10;壿&#10;夀&#10;夃&#10;处&#10;夆&#10;备&#10;変&#10;夊&#10;夋&#10;夌&#10;复&#10;夎&#10;夏&#10;夐&#10;夒&#10;夔&#10;夕&#10;外&#10;夗&#10;夘&#10;夙&#10;多&#10;夜&#10;够&#10;夠&#10;夢&#10;夤&#10;夥&#10;大&#10;天&#10;太&#10;夫&#10;夬&#10;夭&#10;央&#10;夯&#10;失&#10;头&#10;夷&#10;夸&#10;夹&#10;夺&#10;夼&#10;夾&#10;奀&#10;奁&#10;奂&#10;奄&#10;奅&#10;奇&#10;奈&#10;奉&#10;奊&#10;奋&#10;奎&#10;奏&#10;奐&#10;契&#10;奓&#10;奔&#10;奕&#10;奖&#10;套&#10;奘&#10;奚&#10;奠&#10;奡&#10;奢&#10;奣&#10;奥&#10;奧&#10;奨&#10;奩&#10;奪&#10;奫&#10;奬&#10;奭&#10;奮&#10;奰&#10;奲&#10;女&#10;奴&#10;奶&#10;奸&#10;她&#10;奼&#10;好&#10;妀&#10;妁&#10;如&#10;妃&#10;妄&#10;妆&#10;妇&#10;妈&#10;妊&#10;妍&#10;妎&#10;妏&#10;妐&#10;妑&#10;妒&#10;妓&#10;妖&#10;妗&#10;妘&#10;妙&#10;妝&#10;妞&#10;妠&#10;妢&#10;妣&#10;妤&#10;妥&#10;妦&#10;妧&#10;妨&#10;妩&#10;妪&#10;妫&#10;妬&#10;妭&#10;妮&#10;妯&#10;妲&#10;妳&#10;妵&#10;妷&#10;妸&#10;妹&#10;妺&#10;妻&#10;妾&#10;姀&#10;姁&#10;姃&#10;姆&#10;姈&#10;姉&#10;姊&#10;始&#10;姌&#10;姍&#10;姎&#10;姏&#10;姐&#10;姑&#10;姒&#10;姓&#10;委&#10;姗&#10;姘&#10;姙&#10;姚&#10;姜&#10;姝&#10;姞&#10;姡&#10;姣&#10;姤&#10;姥&#10;姦&#10;姨&#10;姪&#10;姫&#10;姬&#10;姮&#10;姱&#10;姵&#10;姶&#10;姸&#10;姹&#10;姺&#10;姻&#10;姼&#10;姽&#10;姿&#10;娀&#10;威&#10;娃&#10;娄&#10;娅&#10;娆&#10;娇&#10;娈&#10;娉&#10;娋&#10;娌&#10;娍&#10;娎&#10;娑&#10;娓&#10;娖&#10;娘&#10;娙&#10;娛&#10;娜&#10;娟&#10;娠&#10;娣&#10;娥&#10;娩&#10;娫&#10;娭&#10;娯&#10;娱&#10;娲&#10;娳&#10;娴&#10;娵&#10;娶&#10;娷&#10;娸&#10;娼&#10;娽&#10;娿&#10;婀&#10;婁&#10;婆&#10;婉&#10;婊&#10;婌&#10;婍&#10;婐&#10;婑&#10;婓&#10;婕&#10;婗&#10;婘&#10;婚&#10;婞&#10;婟&#10;婠&#10;婢&#10;婣&#10;婤&#10;婥&#10;婦&#10;婧&#10;婪&#10;婫&#10;婬&#10;婭&#10;婯&#10;婳&#10;婴&#10;婵&#10;婶&#10;婷&#10;婸&#10;婺&#10;婻&#10;婼&#10;婿&#10;媂&#10;媃&#10;媄&#10;媆&#10;媊&#10;媐&#10;媒&#10;媓&#10;媔&#10;媕&#10;媖&#10;媗&#10;媚&#10;媛&#10;媜&#10;媞&#10;媟&#10;媢&#10;媥&#10;媦&#10;媧&#10;媪&#10;媬&#10;媭&#10;媮&#10;媯&#10;媰&#10;媱&#10;媲&#10;媳&#10;媵&#10;媸&#10;媺&#10;媻&#10;媼&#10;媽&#10;媾&#10;媿&#10;嫁&#10;嫂&#10;嫄&#10;嫇&#10;嫈&#10;嫉&#10;嫋&#10;嫌&#10;嫐&#10;嫒&#10;嫔&#10;嫕&#10;嫖&#10;嫗&#10;嫘&#10;嫚&#10;嫛&#10;嫜&#10;嫠&#10;嫡&#10;嫢&#10;嫣&#10;嫥&#10;嫦&#10;嫩&#10;嫪&#10;嫫&#10;嫭&#10;嫮&#10;嫰&#10;嫱&#10;嫲&#10;嫳&#10;嫴&#10;嫵&#10;嫶&#10;嫷&#10;嫺&#10;嫻&#10;嫽&#10;嫿&#10;嬀&#10;嬃&#10;嬅&#10;嬈&#10;嬉&#10;嬋&#10;嬌&#10;嬎&#10;嬐&#10;嬓&#10;嬖&#10;嬗&#10;嬙&#10;嬛&#10;嬝&#10;嬡&#10;嬢&#10;嬤&#10;嬥&#10;嬨&#10;嬪&#10;嬬&#10;嬭&#10;嬰&#10;嬲&#10;嬴&#10;嬷&#10;嬸&#10;嬽&#10;嬾&#10;嬿&#10;孀&#10;孁&#10;孃&#10;孅&#10;孆&#10;孈&#10;孋&#10;孌&#10;子&#10;孑&#10;孓&#10;孔&#10;孕&#10;孖&#10;字&#10;存&#10;孙&#10;孚&#10;孛&#10;孜&#10;孝&#10;孟&#10;孢&#10;季&#10;孤&#10;孥&#10;学&#10;孩&#10;孪&#10;孫&#10;孬&#10;孮&#10;孰&#10;孱&#10;孲&#10;孳&#10;孵&#10;孷&#10;學&#10;孺&#10;孻&#10;孼&#10;孽&#10;孿&#10;宁&#10;宂&#10;它&#10;宄&#10;宅&#10;宇&#10;守&#10;安&#10;宋&#10;完&#10;宍&#10;宎&#10;宏&#10;宓&#10;宕&#10;宗&#10;官&#10;宙&#10;定&#10;宛&#10;宜&#10;宝&#10;实&#10;実&#10;宠&#10;审&#10;客&#10;宣&#10;室&#10;宥&#10;宦&#10;宧&#10;宨&#10;宪&#10;宫&#10;宬&#10;宮&#10;宰&#10;害&#10;宴&#10;宵&#10;家&#10;宸&#10;容&#10;宽&#10;宾&#10;宿&#10;寀&#10;寁&#10;寂&#10;寃&#10;寄&#10;寅&#10;密&#10;寇&#10;寈&#10;寊&#10;寋&#10;富&#10;寍&#10;寐&#10;寑&#10;寒&#10;寓&#10;寔&#10;寕&#10;寖&#10;寗&#10;寘&#10;寙&#10;寛&#10;寜&#10;寝&#10;寞&#10;察&#10;寠&#10;寡&#10;寢&#10;寤&#10;寥&#10;實&#10;寧&#10;寨&#10;審&#10;寪&#10;寫&#10;寬&#10;寮&#10;寯&#10;寰&#10;寱&#10;寳&#10;寵&#10;寶&#10;寸&#10;对&#10;寺&#10;寻&#10;导&#10;対&#10;寿&#10;封&#10;専&#10;尃&#10;射&#10;尅&#10;将&#10;將&#10;專&#10;尉&#10;尊&#10;尋&#10;尌&#10;對&#10;導&#10;小&#10;尐&#10;少&#10;尒&#10;尓&#10;尔&#10;尕&#10;尖&#10;尗&#10;尘&#10;尙&#10;尚&#10;尜&#10;尝&#10;尟&#10;尢&#10;尤&#10;尥&#10;尧&#10;尨&#10;尪&#10;尬&#10;尭&#10;尰&#10;就&#10;尳&#10;尴&#10;尷&#10;尸&#10;尹&#10;尺&#10;尻&#10;尼&#10;尽&#10;尾&#10;尿&#10;局&#10;屁&#10;层&#10;屃&#10;屄&#10;居&#10;屆&#10;屇&#10;屈&#10;屉&#10;届&#10;屋&#10;屌&#10;屍&#10;屎&#10;屏&#10;屐&#10;屑&#10;屓&#10;屔&#10;展&#10;屖&#10;屘&#10;屙&#10;屚&#10;屜&#10;屝&#10;属&#10;屠&#10;屡&#10;屢&#10;屣&#10;層&#10;履&#10;屦&#10;屧&#10;屨&#10;屩&#10;屬&#10;屭&#10;屮&#10;屯&#10;山&#10;屴&#10;屹&#10;屺&#10;屻&#10;屼&#10;屾&#10;屿&#10;岀&#10;岁&#10;岂&#10;岅&#10;岈&#10;岉&#10;岊&#10;岋&#10;岌&#10;岍&#10;岏&#10;岐&#10;岑&#10;岒&#10;岔&#10;岖&#10;岗&#10;岘&#10;岙&#10;岚&#10;岛&#10;岜&#10;岝&#10;岞&#10;岟&#10;岠&#10;岡&#10;岢&#10;岣&#10;岤&#10;岧&#10;岨&#10;岩&#10;岪&#10;岫&#10;岬&#10;岭&#10;岮&#10;岯&#10;岰&#10;岱&#10;岳&#10;岵&#10;岷&#10;岸&#10;岻&#10;岽&#10;岿&#10;峁&#10;峂&#10;峃&#10;峄&#10;峅&#10;峇&#10;峉&#10;峊&#10;峋&#10;峌&#10;峍&#10;峐&#10;峒&#10;峗&#10;峘&#10;峙&#10;峚&#10;峛&#10;峝&#10;峞&#10;峠&#10;峡&#10;峣&#10;峤&#10;峥&#10;峦&#10;峧&#10;峨&#10;峩&#10;峪&#10;峬&#10;峭&#10;峮&#10;峯&#10;峰&#10;峱&#10;峴&#10;島&#10;峷&#10;峻&#10;峼&#10;峽&#10;峿&#10;崀&#10;崁&#10;崂&#10;崃&#10;崄&#10;崆&#10;崇&#10;崈&#10;崋&#10;崌&#10;崍&#10;崎&#10;崏&#10;崐&#10;崑&#10;崒&#10;崔&#10;崖&#10;崗&#10;崘&#10;崙&#10;崚&#10;崛&#10;崝&#10;崞&#10;崟&#10;崠&#10;崡&#10;崢&#10;崣&#10;崤&#10;崥&#10;崦&#10;崧&#10;崨&#10;崩&#10;崬&#10;崭&#10;崮&#10;崰&#10;崱&#10;崳&#10;崴&#10;崵&#10;崶&#10;崷&#10;崺&#10;崽&#10;崾&#10;崿&#10;嵁&#10;嵂&#10;嵃&#10;嵅&#10;嵇&#10;嵊&#10;嵋&#10;嵌&#10;嵎&#10;嵐&#10;嵑&#10;嵒&#10;嵕&#10;嵖&#10;嵗&#10;嵘&#10;嵙&#10;嵚&#10;嵛&#10;嵜&#10;嵝&#10;嵞&#10;嵣&#10;嵥&#10;嵨&#10;嵩&#10;嵫&#10;嵬&#10;嵮&#10;嵯&#10;嵰&#10;嵱&#10;嵲&#10;嵴&#10;嵷&#10;嵺&#10;嵻&#10;嵽&#10;嵾&#10;嵿&#10;嶀&#10;嶁&#10;嶂&#10;嶃&#10;嶄&#10;嶅&#10;嶆&#10;嶇&#10;嶈&#10;嶉&#10;嶊&#10;嶋&#10;嶌&#10;嶍&#10;嶒&#10;嶓&#10;嶔&#10;嶕&#10;嶗&#10;嶙&#10;嶚&#10;嶜&#10;嶝&#10;嶞&#10;嶟&#10;嶠&#10;嶡&#10;嶢&#10;嶦&#10;嶧&#10;嶨&#10;嶩&#10;嶪&#10;嶬&#10;嶭&#10;嶮&#10;嶰&#10;嶱&#10;嶲&#10;嶴&#10;嶵&#10;嶷&#10;嶸&#10;嶺&#10;嶼&#10;嶽&#10;巀&#10;巂&#10;巃&#10;巄&#10;巅&#10;巆&#10;巇&#10;巉&#10;巋&#10;巌&#10;巍&#10;巎&#10;巏&#10;巑&#10;巒&#10;巔&#10;巕&#10;巖&#10;巗&#10;巘&#10;巛&#10;川&#10;州&#10;巟&#10;巡&#10;巢&#10;巣&#10;工&#10;左&#10;巧&#10;巨&#10;巩&#10;巫&#10;差&#10;巯&#10;巰&#10;己&#10;已&#10;巳&#10;巴&#10;巵&#10;巶&#10;巷&#10;巹&#10;巻&#10;巽&#10;巾&#10;巿&#10;帀&#10;币&#10;市&#10;布&#10;帅&#10;帆&#10;师&#10;帊&#10;希&#10;帏&#10;帐&#10;帑&#10;帔&#10;帕&#10;帖&#10;帗&#10;帘&#10;帙&#10;帚&#10;帛&#10;帜&#10;帝&#10;帟&#10;帠&#10;帡&#10;帢&#10;帣&#10;帤&#10;帥&#10;带&#10;帧&#10;帨&#10;帩&#10;師&#10;帬&#10;席&#10;帮&#10;帯&#10;帰&#10;帱&#10;帳&#10;帴&#10;帶&#10;帷&#10;常&#10;帻&#10;帼&#10;帽&#10;帾&#10;幀&#10;幂&#10;幃&#10;幄&#10;幅&#10;幇&#10;幌&#10;幎&#10;幏&#10;幑&#10;幓&#10;幔&#10;幕&#10;幖&#10;幗&#10;幘&#10;幙&#10;幚&#10;幛&#10;幝&#10;幞&#10;幟&#10;幠&#10;幡&#10;幢&#10;幣&#10;幦&#10;幧&#10;幨&#10;幩&#10;幪&#10;幫&#10;幬&#10;幭&#10;幰&#10;干&#10;平&#10;年&#10;幵&#10;并&#10;幷&#10;幸&#10;幹&#10;幺&#10;幻&#10;幼&#10;幽&#10;幾&#10;广&#10;庀&#10;庁&#10;庂&#10;広&#10;庄&#10;庆&#10;庇&#10;庈&#10;庉&#10;床&#10;庋&#10;庌&#10;序&#10;庐&#10;庑&#10;库&#10;应&#10;底&#10;庖&#10;店&#10;庙&#10;庚&#10;庛&#10;府&#10;庞&#10;废&#10;庠&#10;庢&#10;庣&#10;庤&#10;庥&#10;度&#10;座&#10;庨&#10;庪&#10;庫&#10;庬&#10;庭&#10;庮&#10;庰&#10;庱&#10;庲&#10;庳&#10;庴&#10;庵&#10;庶&#10;康&#10;庸&#10;庹&#10;庻&#10;庼&#10;庽&#10;庾&#10;廁&#10;廂&#10;廃&#10;廄&#10;廅&#10;廆&#10;廇&#10;廈&#10;廉&#10;廊&#10;廋&#10;廌&#10;廍&#10;廎&#10;廐&#10;廑&#10;廒&#10;廓&#10;廔&#10;廕&#10;廖&#10;廗&#10;廘&#10;廙&#10;廚&#10;廛&#10;廜&#10;廝&#10;廞&#10;廟&#10;廠&#10;廡&#10;廢&#10;廣&#10;廥&#10;廦&#10;廧&#10;廨&#10;廩&#10;廪&#10;廬&#10;廮&#10;廯&#10;廰&#10;廱&#10;廳&#10;廵&#10;延&#10;廷&#10;廸&#10;廹&#10;建&#10;廻&#10;廼&#10;廾&#10;廿&#10;开&#10;弁&#10;异&#10;弃&#10;弄&#10;弅&#10;弆&#10;弇&#10;弈&#10;弉&#10;弊&#10;弋&#10;弌&#10;弍&#10;式&#10;弐&#10;弑&#10;弒&#10;弓&#10;弔&#10;引&#10;弖&#10;弗&#10;弘&#10;弚&#10;弛&#10;弝&#10;弟&#10;张&#10;弢&#10;弣&#10;弤&#10;弥&#10;弦&#10;弧&#10;弨&#10;弩&#10;弭&#10;弮&#10;弯&#10;弱&#10;弳&#10;張&#10;弶&#10;強&#10;弸&#10;弹&#10;强&#10;弼&#10;弾&#10;彀&#10;彃&#10;彄&#10;彅&#10;彆&#10;彈&#10;彉&#10;彊&#10;彋&#10;彌&#10;彎&#10;彏&#10;彐&#10;归&#10;当&#10;彔&#10;录&#10;彖&#10;彗&#10;彘&#10;彙&#10;彜&#10;彝&#10;彞&#10;彟&#10;彠&#10;彡&#10;形&#10;彣&#10;彤&#10;彥&#10;彦&#10;彧&#10;彩&#10;彪&#10;彫&#10;彬&#10;彭&#10;彯&#10;彰&#10;影&#10;彳&#10;彴&#10;彷&#10;彸&#10;役&#10;彻&#10;彼&#10;彾&#10;彿&#10;往&#10;征&#10;徂&#10;徃&#10;径&#10;待&#10;徇&#10;很&#10;徉&#10;徊&#10;律&#10;後&#10;徐&#10;徑&#10;徒&#10;従&#10;徕&#10;得&#10;徘&#10;徙&#10;徛&#10;徜&#10;從&#10;徠&#10;御&#10;徥&#10;徦&#10;徧&#10;徨&#10;復&#10;循&#10;徫&#10;徬&#10;徭&#10;微&#10;徯&#10;徲&#10;徳&#10;徴&#10;徵&#10;德&#10;徸&#10;徹&#10;徼&#10;徽&#10;徾&#10;徿&#10;忀&#10;忁&#10;心&#10;必&#10;忆&#10;忉&#10;忌&#10;忍&#10;忏&#10;忐&#10;忑&#10;忒&#10;忔&#10;忕&#10;忖&#10;志&#10;忘&#10;忙&#10;応&#10;忝&#10;忞&#10;忠&#10;忡&#10;忣&#10;忤&#10;忥&#10;忧&#10;忨&#10;忪&#10;快&#10;忬&#10;忭&#10;忮&#10;忯&#10;忱&#10;忳&#10;念&#10;忷&#10;忸&#10;忺&#10;忻&#10;忼&#10;忽&#10;忾&#10;忿&#10;怀&#10;态&#10;怂&#10;怃&#10;怄&#10;怅&#10;怆&#10;怊&#10;怋&#10;怍&#10;怎&#10;怏&#10;怐&#10;怒&#10;怓&#10;怔&#10;怕&#10;怖&#10;怗&#10;怙&#10;怚&#10;怛&#10;怜&#10;思&#10;怞&#10;怠&#10;怡&#10;怢&#10;急&#10;怦&#10;性&#10;怨&#10;怩&#10;怪&#10;怫&#10;怬&#10;怭&#10;怮&#10;怯&#10;怱&#10;怲&#10;怳&#10;怴&#10;怵&#10;怷&#10;怹&#10;总&#10;怼&#10;怿&#10;恀&#10;恁&#10;恂&#10;恃&#10;恅&#10;恆&#10;恇&#10;恉&#10;恊&#10;恋&#10;恌&#10;恍&#10;恐&#10;恒&#10;恓&#10;恔&#10;恕&#10;恙&#10;恚&#10;恛&#10;恝&#10;恞&#10;恟&#10;恠&#10;恡&#10;恢&#10;恣&#10;恤&#10;恥&#10;恧&#10;恨&#10;恩&#10;恪&#10;恫&#10;恬&#10;恭&#10;息&#10;恰&#10;恲&#10;恳&#10;恵&#10;恶&#10;恸&#10;恹&#10;恺&#10;恻&#10;恼&#10;恽&#10;恿&#10;悀&#10;悁&#10;悃&#10;悄&#10;悅&#10;悆&#10;悇&#10;悈&#10;悉&#10;悊&#10;悌&#10;悍&#10;悐&#10;悒&#10;悔&#10;悕&#10;悖&#10;悗&#10;悚&#10;悛&#10;悝&#10;悞&#10;悟&#10;悠&#10;悢&#10;患&#10;悤&#10;悦&#10;悧&#10;您&#10;悩&#10;悪&#10;悫&#10;悬&#10;悭&#10;悯&#10;悰&#10;悱&#10;悲&#10;悳&#10;悴&#10;悵&#10;悶&#10;悷&#10;悸&#10;悹&#10;悺&#10;悻&#10;悼&#10;悽&#10;悾&#10;惄&#10;情&#10;惆&#10;惇&#10;惈&#10;惉&#10;惊&#10;惋&#10;惌&#10;惎&#10;惏&#10;惑&#10;惓&#10;惔&#10;惕&#10;惘&#10;惙&#10;惚&#10;惛&#10;惜&#10;惝&#10;惟&#10;惠&#10;惡&#10;惢&#10;惣&#10;惤&#10;惥&#10;惦&#10;惧&#10;惨&#10;惩&#10;惪&#10;惫&#10;惬&#10;惭&#10;惮&#10;惯&#10;惰&#10;惱&#10;惲&#10;想&#10;惴&#10;惵&#10;惶&#10;惷&#10;惸&#10;惹&#10;惺&#10;惻&#10;惼&#10;惾&#10;愀&#10;愁&#10;愃&#10;愅&#10;愆&#10;愈&#10;愉&#10;愊&#10;愍&#10;愎&#10;意&#10;愐&#10;愒&#10;愓&#10;愔&#10;愕&#10;愖&#10;愚&#10;愛&#10;愜&#10;感&#10;愠&#10;愣&#10;愤&#10;愦&#10;愧&#10;愨&#10;愫&#10;愬&#10;愭&#10;愮&#10;愯&#10;愲&#10;愴&#10;愶&#10;愷&#10;愼&#10;愽&#10;愾&#10;愿&#10;慁&#10;慂&#10;慄&#10;慅&#10;慆&#10;慇&#10;慈&#10;慉&#10;慊&#10;態&#10;慌&#10;慍&#10;慎&#10;慑&#10;慒&#10;慓&#10;慔&#10;慕&#10;慘&#10;慚&#10;慛&#10;慜&#10;慝&#10;慞&#10;慟&#10;慢&#10;慣&#10;慤&#10;慥&#10;慧&#10;慨&#10;慪&#10;慫&#10;慬&#10;慭&#10;慮&#10;慰&#10;慱&#10;慲&#10;慳&#10;慴&#10;慵&#10;慶&#10;慷&#10;慹&#10;慺&#10;慼&#10;慽&#10;慾&#10;憀&#10;憂&#10;憃&#10;憇&#10;憉&#10;憊&#10;憋&#10;憍&#10;憎&#10;憐&#10;憑&#10;憒&#10;憓&#10;憔&#10;憕&#10;憖&#10;憙&#10;憚&#10;憛&#10;憝&#10;憟&#10;憡&#10;憢&#10;憤&#10;憧&#10;憨&#10;憩&#10;憪&#10;憫&#10;憬&#10;憭&#10;憮&#10;憯&#10;憰&#10;憱&#10;憲&#10;憴&#10;憵&#10;憶&#10;憷&#10;憸&#10;憺&#10;憻&#10;憼&#10;憾&#10;憿&#10;懁&#10;懂&#10;懃&#10;懅&#10;懆&#10;懇&#10;懈&#10;應&#10;懊&#10;懋&#10;懌&#10;懍&#10;懐&#10;懑&#10;懒&#10;懔&#10;懘&#10;懞&#10;懟&#10;懠&#10;懣&#10;懤&#10;懥&#10;懦&#10;懧&#10;懨&#10;懪&#10;懫&#10;懭&#10;懮&#10;懰&#10;懱&#10;懲&#10;懵&#10;懶&#10;懷&#10;懸&#10;懺&#10;懻&#10;懼&#10;懽&#10;懾&#10;懿&#10;戀&#10;戁&#10;戃&#10;戄&#10;戆&#10;戇&#10;戈&#10;戉&#10;戊&#10;戋&#10;戌&#10;戍&#10;戎&#10;戏&#10;成&#10;我&#10;戒&#10;戔&#10;戕&#10;或&#10;戗&#10;战&#10;戙&#10;戚&#10;戛&#10;戞&#10;戟&#10;戠&#10;戡&#10;戢&#10;戣&#10;戤&#10;戥&#10;戦&#10;戧&#10;戩&#10;截&#10;戬&#10;戭&#10;戮&#10;戯&#10;戰&#10;戱&#10;戲&#10;戳&#10;戴&#10;戶&#10;户&#10;戸&#10;戹&#10;戺&#10;戻&#10;戼&#10;戽&#10;戾&#10;房&#10;所&#10;扁&#10;扂&#10;扃&#10;扅&#10;扆&#10;扇&#10;扈&#10;扉&#10;扊&#10;手&#10;才&#10;扎&#10;扐&#10;扑&#10;扒&#10;打&#10;扔&#10;払&#10;托&#10;扙&#10;扛&#10;扜&#10;扞&#10;扡&#10;扢&#10;扣&#10;扤&#10;扥&#10;扦&#10;执&#10;扩&#10;扪&#10;扫&#10;扬&#10;扭&#10;扮&#10;扯&#10;扰&#10;扱&#10;扳&#10;扶&#10;批&#10;扺&#10;扻&#10;扼&#10;扽&#10;找&#10;承&#10;技&#10;抃&#10;抄&#10;抆&#10;抇&#10;抉&#10;把&#10;抌&#10;抎&#10;抏&#10;抑&#10;抒&#10;抓&#10;抔&#10;投&#10;抖&#10;抗&#10;折&#10;抚&#10;抛&#10;抜&#10;抝&#10;択&#10;抟&#10;抠&#10;抡&#10;抢&#10;护&#10;报&#10;抦&#10;抨&#10;抪&#10;披&#10;抬&#10;抭&#10;抮&#10;抱&#10;抴&#10;抵&#10;抶&#10;抹&#10;抻&#10;押&#10;抽&#10;抾&#10;抿&#10;拂&#10;拃&#10;拄&#10;担&#10;拆&#10;拇&#10;拈&#10;拉&#10;拊&#10;拋&#10;拌&#10;拍&#10;拎&#10;拏&#10;拐&#10;拑&#10;拒&#10;拓&#10;拔&#10;拕&#10;拖&#10;拗&#10;拘&#10;拙&#10;拚&#10;招&#10;拜&#10;拝&#10;拟&#10;拠&#10;拡&#10;拢&#10;拣&#10;拤&#10;拥&#10;拦&#10;拧&#10;拨&#10;择&#10;拫&#10;括&#10;拭&#10;拮&#10;拯&#10;拱&#10;拲&#10;拳&#10;拴&#10;拵&#10;拶&#10;拷&#10;拸&#10;拹&#10;拺&#10;拼&#10;拽&#10;拾&#10;拿&#10;挀&#10;持&#10;挂&#10;挃&#10;指&#10;挈&#10;按&#10;挋&#10;挌&#10;挍&#10;挎&#10;挏&#10;挐&#10;挑&#10;挓&#10;挖&#10;挙&#10;挚&#10;挛&#10;挝&#10;挞&#10;挟&#10;挠&#10;挡&#10;挣&#10;挤&#10;挥&#10;挦&#10;挨&#10;挩&#10;挪&#10;挫&#10;挬&#10;振&#10;挱&#10;挲&#10;挴&#10;挵&#10;挶&#10;挹&#10;挺&#10;挻&#10;挼&#10;挽&#10;挾&#10;挿&#10;捁&#10;捂&#10;捃&#10;捄&#10;捅&#10;捆&#10;捉&#10;捊&#10;捋&#10;捌&#10;捍&#10;捎&#10;捏&#10;捐&#10;捒&#10;捔&#10;捕&#10;捖&#10;捗&#10;捘&#10;捜&#10;捞&#10;损&#10;捡&#10;换&#10;捣&#10;捥&#10;捦&#10;捧&#10;捨&#10;捩&#10;捫&#10;捭&#10;据&#10;捯&#10;捱&#10;捲&#10;捵&#10;捶&#10;捷&#10;捺&#10;捻&#10;捼&#10;捽&#10;掀&#10;掂&#10;掃&#10;掄&#10;掇&#10;授&#10;掉&#10;掊&#10;掌&#10;掎&#10;掏&#10;掐&#10;排&#10;掔&#10;掖&#10;掗&#10;掘&#10;掙&#10;掛&#10;掜&#10;掝&#10;掞&#10;掟&#10;掠&#10;採&#10;探&#10;掣&#10;掤&#10;接&#10;控&#10;推&#10;掩&#10;措&#10;掫&#10;掬&#10;掭&#10;掮&#10;掯&#10;掰&#10;掱&#10;掲&#10;掳&#10;掴&#10;掷&#10;掸&#10;掺&#10;掻&#10;掼&#10;掽&#10;掾&#10;揀&#10;揃&#10;揄&#10;揅&#10;揆&#10;揉&#10;揊&#10;揍&#10;揎&#10;描&#10;提&#10;揑&#10;插&#10;揔&#10;揕&#10;揖&#10;揘&#10;揚&#10;換&#10;揜&#10;揝&#10;揟&#10;揠&#10;握&#10;揣&#10;揤&#10;揥&#10;揨&#10;揩&#10;揪&#10;揫&#10;揭&#10;揮&#10;揯&#10;揱&#10;揲&#10;揳&#10;援&#10;揵&#10;揶&#10;揷&#10;揸&#10;揹&#10;揺&#10;揽&#10;揿&#10;搀&#10;搁&#10;搂&#10;搅&#10;搆&#10;搉&#10;搊&#10;搋&#10;搌&#10;損&#10;搏&#10;搐&#10;搒&#10;搓&#10;搔&#10;搕&#10;搖&#10;搗&#10;搘&#10;搚&#10;搛&#10;搜&#10;搞&#10;搟&#10;搠&#10;搡&#10;搢&#10;搣&#10;搤&#10;搥&#10;搦&#10;搧&#10;搨&#10;搪&#10;搫&#10;搬&#10;搭&#10;搯&#10;搰&#10;搳&#10;搴&#10;搵&#10;搶&#10;搷&#10;搹&#10;携&#10;搽&#10;搾&#10;摀&#10;摁&#10;摂&#10;摃&#10;摄&#10;摅&#10;摆&#10;摇&#10;摈&#10;摊&#10;摋&#10;摍&#10;摎&#10;摏&#10;摐&#10;摑&#10;摒&#10;摓&#10;摔&#10;摘&#10;摛&#10;摜&#10;摝&#10;摞&#10;摟&#10;摠&#10;摡&#10;摦&#10;摧&#10;摩&#10;摭&#10;摮&#10;摯&#10;摰&#10;摲&#10;摳&#10;摴&#10;摵&#10;摶&#10;摸&#10;摹&#10;摺&#10;摻&#10;摽&#10;摿&#10;撂&#10;撃&#10;撄&#10;撅&#10;撇&#10;撈&#10;撊&#10;撋&#10;撌&#10;撏&#10;撐&#10;撑&#10;撒&#10;撓&#10;撕&#10;撖&#10;撗&#10;撙&#10;撚&#10;撜&#10;撝&#10;撞&#10;撟&#10;撠&#10;撢&#10;撣&#10;撤&#10;撥&#10;撦&#10;撩&#10;撫&#10;撬&#10;播&#10;撮&#10;撰&#10;撲&#10;撳&#10;撵&#10;撷&#10;撸&#10;撹&#10;撺&#10;撻&#10;撼&#10;撽&#10;撾&#10;撿&#10;擀&#10;擁&#10;擂&#10;擄&#10;擅&#10;擇&#10;擉&#10;擊&#10;擋&#10;操&#10;擎&#10;擏&#10;擐&#10;擒&#10;擓&#10;擔&#10;擕&#10;擖&#10;擗&#10;擘&#10;據&#10;擞&#10;擠&#10;擡&#10;擢&#10;擣&#10;擤&#10;擥&#10;擦&#10;擧&#10;擨&#10;擩&#10;擫&#10;擬&#10;擭&#10;擯&#10;擰&#10;擱&#10;擲&#10;擴&#10;擷&#10;擸&#10;擺&#10;擻&#10;擼&#10;擽&#10;擾&#10;擿&#10;攀&#10;攄&#10;攆&#10;攇&#10;攉&#10;攌&#10;攍&#10;攏&#10;攐&#10;攒&#10;攓&#10;攔&#10;攕&#10;攖&#10;攗&#10;攘&#10;攙&#10;攛&#10;攜&#10;攝&#10;攞&#10;攠&#10;攡&#10;攢&#10;攣&#10;攤&#10;攥&#10;攦&#10;攩&#10;攪&#10;攫&#10;攬&#10;攭&#10;攮&#10;支&#10;攲&#10;攳&#10;攴&#10;收&#10;攷&#10;攸&#10;改&#10;攻&#10;攽&#10;放&#10;政&#10;敁&#10;敂&#10;故&#10;敆&#10;效&#10;敉&#10;敊&#10;敌&#10;敍&#10;敎&#10;敏&#10;救&#10;敓&#10;敔&#10;敕&#10;敖&#10;敗&#10;敘&#10;教&#10;敛&#10;敜&#10;敝&#10;敞&#10;敟&#10;敢&#10;散&#10;敤&#10;敦&#10;敧&#10;敩&#10;敪&#10;敫&#10;敬&#10;敭&#10;敯&#10;数&#10;敲&#10;敳&#10;整&#10;敵&#10;敶&#10;敷&#10;數&#10;敹&#10;敺&#10;敻&#10;敾&#10;敿&#10;斀&#10;斁&#10;斂&#10;斃&#10;斄&#10;文&#10;斉&#10;斋&#10;斌&#10;斎&#10;斐&#10;斑&#10;斒&#10;斓&#10;斔&#10;斕&#10;斖&#10;斗&#10;料&#10;斛&#10;斜&#10;斝&#10;斞&#10;斟&#10;斠&#10;斡&#10;斤&#10;斥&#10;斧&#10;斨&#10;斩&#10;斪&#10;斫&#10;斬&#10;断&#10;斮&#10;斯&#10;新&#10;斲&#10;斵&#10;斶&#10;斷&#10;方&#10;斻&#10;於&#10;施&#10;斿&#10;旁&#10;旂&#10;旃&#10;旄&#10;旅&#10;旆&#10;旉&#10;旋&#10;旌&#10;旍&#10;旎&#10;族&#10;旐&#10;旒&#10;旓&#10;旖&#10;旗&#10;旙&#10;旚&#10;旛&#10;旝&#10;旞&#10;旟&#10;无&#10;旡&#10;既&#10;日&#10;旦&#10;旧&#10;旨&#10;早&#10;旬&#10;旭&#10;旮&#10;旯&#10;旰&#10;旱&#10;旲&#10;旳&#10;旴&#10;旵&#10;时&#10;旷&#10;旸&#10;旺&#10;旻&#10;旼&#10;旽&#10;旾&#10;旿&#10;昀&#10;昂&#10;昃&#10;昄&#10;昆&#10;昇&#10;昈&#10;昉&#10;昊&#10;昌&#10;昍&#10;明&#10;昏&#10;昐&#10;昒&#10;易&#10;昔&#10;昕&#10;昙&#10;昚&#10;昛&#10;昜&#10;昝&#10;昞&#10;星&#10;映&#10;昡&#10;昢&#10;昣&#10;昤&#10;春&#10;昦&#10;昧&#10;昨&#10;昪&#10;昫&#10;昬&#10;昭&#10;是&#10;昰&#10;昱&#10;昲&#10;昳&#10;昴&#10;昵&#10;昶&#10;昺&#10;昼&#10;昽&#10;显&#10;晁&#10;時&#10;晃&#10;晅&#10;晇&#10;晈&#10;晉&#10;晊&#10;晋&#10;晌&#10;晏&#10;晐&#10;晒&#10;晓&#10;晔&#10;晕&#10;晖&#10;晗&#10;晙&#10;晚&#10;晛&#10;晜&#10;晝&#10;晞&#10;晟&#10;晡&#10;晢&#10;晤&#10;晥&#10;晦&#10;晧&#10;晨&#10;晩&#10;晪&#10;晫&#10;晬&#10;晭&#10;普&#10;景&#10;晰&#10;晱&#10;晳&#10;晴&#10;晶&#10;晷&#10;晸&#10;智&#10;晻&#10;晼&#10;晾&#10;暀&#10;暁&#10;暂&#10;暃&#10;暄&#10;暅&#10;暆&#10;暇&#10;暈&#10;暉&#10;暊&#10;暋&#10;暌&#10;暍&#10;暎&#10;暏&#10;暐&#10;暑&#10;暕&#10;暖&#10;暗&#10;暘&#10;暝&#10;暟&#10;暠&#10;暡&#10;暢&#10;暦&#10;暧&#10;暨&#10;暩&#10;暫&#10;暮&#10;暰&#10;暱&#10;暲&#10;暴&#10;暵&#10;暶&#10;暸&#10;暹&#10;暻&#10;暾&#10;暿&#10;曀&#10;曄&#10;曅&#10;曆&#10;曇&#10;曈&#10;曉&#10;曊&#10;曋&#10;曌&#10;曏&#10;曒&#10;曔&#10;曖&#10;曙&#10;曚&#10;曛&#10;曜&#10;曝&#10;曠&#10;曡&#10;曣&#10;曦&#10;曧&#10;曨&#10;曩&#10;曬&#10;曭&#10;曮&#10;曰&#10;曲&#10;曳&#10;更&#10;曶&#10;曷&#10;書&#10;曹&#10;曺&#10;曼&#10;曽&#10;曾&#10;替&#10;最&#10;朁&#10;會&#10;朄&#10;朅&#10;月&#10;有&#10;朊&#10;朋&#10;服&#10;朏&#10;朐&#10;朒&#10;朓&#10;朔&#10;朕&#10;朖&#10;朗&#10;朘&#10;望&#10;朝&#10;朞&#10;期&#10;朡&#10;朢&#10;朣&#10;朦&#10;朧&#10;木&#10;未&#10;末&#10;本&#10;札&#10;朮&#10;术&#10;朱&#10;朳&#10;朴&#10;朵&#10;朶&#10;朸&#10;朹&#10;机&#10;朻&#10;朼&#10;朽&#10;朾&#10;朿&#10;杀&#10;杁&#10;杂&#10;权&#10;杄&#10;杅&#10;杆&#10;杇&#10;杈&#10;杉&#10;杋&#10;杌&#10;李&#10;杏&#10;材&#10;村&#10;杓&#10;杕&#10;杖&#10;杗&#10;杙&#10;杜&#10;杝&#10;杞&#10;束&#10;杠&#10;条&#10;杢&#10;杣&#10;杤&#10;来&#10;杧&#10;杨&#10;杩&#10;杪&#10;杬&#10;杭&#10;杮&#10;杯&#10;杰&#10;東&#10;杲&#10;杳&#10;杴&#10;杵&#10;杶&#10;杷&#10;杻&#10;杼&#10;松&#10;板&#10;极&#10;构&#10;枅&#10;枆&#10;枇&#10;枉&#10;枋&#10;枌&#10;枍&#10;枎&#10;枏&#10;析&#10;枒&#10;枓&#10;枕&#10;枖&#10;林&#10;枘&#10;枚&#10;枛&#10;果&#10;枝&#10;枞&#10;枠&#10;枡&#10;枢&#10;枣&#10;枥&#10;枧&#10;枨&#10;枪&#10;枫&#10;枭&#10;枯&#10;枰&#10;枱&#10;枲&#10;枳&#10;枴&#10;枵&#10;架&#10;枷&#10;枸&#10;枹&#10;枺&#10;枻&#10;枼&#10;柀&#10;柁&#10;柂&#10;柃&#10;柄&#10;柅&#10;柈&#10;柉&#10;柊&#10;柍&#10;柎&#10;柏&#10;某&#10;柑&#10;柒&#10;染&#10;柔&#10;柖&#10;柘&#10;柙&#10;柚&#10;柜&#10;柝&#10;柞&#10;柟&#10;柠&#10;柢&#10;柣&#10;柤&#10;查&#10;柧&#10;柩&#10;柫&#10;柬&#10;柮&#10;柯&#10;柰&#10;柱&#10;柲&#10;柳&#10;柴&#10;柵&#10;柶&#10;柷&#10;柸&#10;柹&#10;柺&#10;査&#10;柽&#10;柾&#10;柿&#10;栀&#10;栁&#10;栂&#10;栃&#10;栄&#10;栅&#10;标&#10;栈&#10;栉&#10;栊&#10;栋&#10;栌&#10;栎&#10;栏&#10;栐&#10;树&#10;栒&#10;栓&#10;栔&#10;栖&#10;栗&#10;栘&#10;栚&#10;栜&#10;栝&#10;栞&#10;栟&#10;校&#10;栢&#10;栨&#10;栩&#10;株&#10;栫&#10;栭&#10;栯&#10;栰&#10;栱&#10;栲&#10;栳&#10;栴&#10;栵&#10;样&#10;核&#10;根&#10;栻&#10;格&#10;栽&#10;栾&#10;桀&#10;桁&#10;桂&#10;桃&#10;桄&#10;桅&#10;框&#10;案&#10;桉&#10;桊&#10;桋&#10;桌&#10;桎&#10;桏&#10;桐&#10;桑&#10;桒&#10;桓&#10;桔&#10;桕&#10;桖&#10;桙&#10;桜&#10;桝&#10;桟&#10;桠&#10;桡&#10;桢&#10;档&#10;桤&#10;桥&#10;桦&#10;桧&#10;桨&#10;桩&#10;桫&#10;桭&#10;桮&#10;桯&#10;桱&#10;桲&#10;桴&#10;桵&#10;桶&#10;桷&#10;桹&#10;桺&#10;桼&#10;桾&#10;桿&#10;梀&#10;梁&#10;梂&#10;梃&#10;梅&#10;梆&#10;梇&#10;梉&#10;梌&#10;梏&#10;梐&#10;梒&#10;梓&#10;梔&#10;梗&#10;梘&#10;梛&#10;梜&#10;條&#10;梟&#10;梠&#10;梡&#10;梢&#10;梣&#10;梦&#10;梧&#10;梨&#10;梩&#10;梫&#10;梬&#10;梭&#10;梮&#10;梯&#10;械&#10;梱&#10;梲&#10;梳&#10;梴&#10;梵&#10;梶&#10;梼&#10;梽&#10;梾&#10;梿&#10;检&#10;棁&#10;棂&#10;棃&#10;棄&#10;棆&#10;棉&#10;棊&#10;棋&#10;棌&#10;棍&#10;棐&#10;棒&#10;棓&#10;棕&#10;棖&#10;棗&#10;棘&#10;棚&#10;棛&#10;棜&#10;棟&#10;棠&#10;棡&#10;棣&#10;棤&#10;棧&#10;棨&#10;棩&#10;棪&#10;棫&#10;棬&#10;森&#10;棯&#10;棰&#10;棱&#10;棲&#10;棳&#10;棵&#10;棶&#10;棷&#10;棸&#10;棹&#10;棺&#10;棻&#10;棼&#10;棽&#10;椀&#10;椁&#10;椄&#10;椅&#10;椆&#10;椇&#10;椈&#10;椉&#10;椋&#10;椌&#10;植&#10;椎&#10;椏&#10;椐&#10;椑&#10;椒&#10;椓&#10;椔&#10;椗&#10;椙&#10;検&#10;椟&#10;椠&#10;椤&#10;椥&#10;椪&#10;椭&#10;椰&#10;椲&#10;椳&#10;椴&#10;椵&#10;椶&#10;椸&#10;椹&#10;椽&#10;椿&#10;楀&#10;楂&#10;楄&#10;楅&#10;楈&#10;楉&#10;楊&#10;楎&#10;楒&#10;楓&#10;楔&#10;楕&#10;楖&#10;楗&#10;楘&#10;楙&#10;楚&#10;楛&#10;楝&#10;楞&#10;楟&#10;楠&#10;楡&#10;楢&#10;楣&#10;楤&#10;楥&#10;楦&#10;楧&#10;楨&#10;楩&#10;楪&#10;楫&#10;楬&#10;業&#10;楮&#10;楯&#10;楰&#10;楱&#10;楳&#10;極&#10;楶&#10;楷&#10;楸&#10;楹&#10;楺&#10;楼&#10;楽&#10;楿&#10;概&#10;榃&#10;榄&#10;榅&#10;榆&#10;榇&#10;榈&#10;榉&#10;榊&#10;榍&#10;榎&#10;榑&#10;榔&#10;榕&#10;榖&#10;榗&#10;榘&#10;榙&#10;榛&#10;榜&#10;榞&#10;榠&#10;榢&#10;榣&#10;榤&#10;榦&#10;榧&#10;榨&#10;榩&#10;榪&#10;榫&#10;榬&#10;榭&#10;榮&#10;榯&#10;榰&#10;榱&#10;榲&#10;榴&#10;榶&#10;榷&#10;榹&#10;榻&#10;榼&#10;榽&#10;榾&#10;榿&#10;槀&#10;槁&#10;槃&#10;槄&#10;槇&#10;槉&#10;槊&#10;構&#10;槌&#10;槍&#10;槎&#10;槐&#10;槑&#10;槓&#10;槔&#10;槕&#10;槗&#10;様&#10;槙&#10;槚&#10;槛&#10;槜&#10;槟&#10;槠&#10;槢&#10;槤&#10;槥&#10;槧&#10;槨&#10;槩&#10;槬&#10;槭&#10;槮&#10;槰&#10;槱&#10;槲&#10;槳&#10;槷&#10;槸&#10;槺&#10;槻&#10;槼&#10;槽&#10;槾&#10;槿&#10;樀&#10;樁&#10;樂&#10;樅&#10;樆&#10;樊&#10;樋&#10;樑&#10;樓&#10;樔&#10;樕&#10;樗&#10;樘&#10;標&#10;樛&#10;樝&#10;樞&#10;樟&#10;樠&#10;模&#10;樣&#10;樧&#10;樨&#10;権&#10;横&#10;樫&#10;樯&#10;樱&#10;樲&#10;樴&#10;樵&#10;樸&#10;樹&#10;樺&#10;樻&#10;樽&#10;樾&#10;樿&#10;橀&#10;橁&#10;橄&#10;橇&#10;橈&#10;橉&#10;橋&#10;橐&#10;橑&#10;橒&#10;橓&#10;橘&#10;橙&#10;橚&#10;橛&#10;橜&#10;橝&#10;橞&#10;機&#10;橡&#10;橢&#10;橤&#10;橥&#10;橦&#10;橧&#10;橨&#10;橪&#10;橫&#10;橭&#10;橱&#10;橶&#10;橹&#10;橼&#10;橾&#10;橿&#10;檀&#10;檁&#10;檃&#10;檄&#10;檇&#10;檉&#10;檊&#10;檍&#10;檎&#10;檐&#10;檑&#10;檓&#10;檔&#10;檕&#10;檖&#10;檗&#10;檛&#10;檜&#10;檝&#10;檞&#10;檟&#10;檠&#10;檡&#10;檢&#10;檣&#10;檥&#10;檦&#10;檨&#10;檩&#10;檫&#10;檬&#10;檮&#10;檯&#10;檳&#10;檵&#10;檸&#10;檹&#10;檻&#10;檽&#10;櫂&#10;櫃&#10;櫅&#10;櫆&#10;櫈&#10;櫋&#10;櫌&#10;櫐&#10;櫑&#10;櫓&#10;櫙&#10;櫚&#10;櫛&#10;櫜&#10;櫝&#10;櫞&#10;櫟&#10;櫠&#10;櫡&#10;櫥&#10;櫧&#10;櫨&#10;櫪&#10;櫫&#10;櫬&#10;櫰&#10;櫱&#10;櫳&#10;櫸&#10;櫹&#10;櫺&#10;櫻&#10;櫼&#10;櫾&#10;櫿&#10;欂&#10;欃&#10;欄&#10;欅&#10;欈&#10;欉&#10;權&#10;欋&#10;欏&#10;欐&#10;欑&#10;欒&#10;欖&#10;欘&#10;欞&#10;欠&#10;次&#10;欢&#10;欣&#10;欤&#10;欥&#10;欧&#10;欨&#10;欬&#10;欭&#10;欯&#10;欱&#10;欲&#10;欳&#10;欴&#10;欵&#10;欶&#10;欷&#10;欸&#10;欹&#10;欺&#10;欻&#10;欽&#10;款&#10;欿&#10;歂&#10;歃&#10;歅&#10;歆&#10;歇&#10;歈&#10;歉&#10;歊&#10;歋&#10;歌&#10;歍&#10;歎&#10;歐&#10;歓&#10;歔&#10;歕&#10;歙&#10;歛&#10;歜&#10;歟&#10;歠&#10;歡&#10;止&#10;正&#10;此&#10;步&#10;武&#10;歧&#10;歩&#10;歪&#10;歭&#10;歯&#10;歲&#10;歳&#10;歴&#10;歶&#10;歷&#10;歸&#10;歹&#10;死&#10;歼&#10;歾&#10;歿&#10;殀&#10;殁&#10;殂&#10;殃&#10;殄&#10;殆&#10;殇&#10;殈&#10;殉&#10;殊&#10;残&#10;殍&#10;殏&#10;殑&#10;殒&#10;殓&#10;殔&#10;殖&#10;殗&#10;殘&#10;殙&#10;殚&#10;殛&#10;殞&#10;殟&#10;殠&#10;殡&#10;殢&#10;殣&#10;殤&#10;殥&#10;殦&#10;殧&#10;殪&#10;殫&#10;殭&#10;殮&#10;殯&#10;殰&#10;殲&#10;殳&#10;殴&#10;段&#10;殶&#10;殷&#10;殺&#10;殻&#10;殼&#10;殽&#10;殿&#10;毀&#10;毁&#10;毂&#10;毃&#10;毄&#10;毅&#10;毆&#10;毇&#10;毈&#10;毉&#10;毊&#10;毋&#10;毌&#10;母&#10;毎&#10;每&#10;毐&#10;毒&#10;毓&#10;比&#10;毕&#10;毖&#10;毗&#10;毘&#10;毙&#10;毚&#10;毛&#10;毞&#10;毡&#10;毣&#10;毤&#10;毦&#10;毨&#10;毪&#10;毫&#10;毬&#10;毯&#10;毰&#10;毲&#10;毳&#10;毴&#10;毵&#10;毸&#10;毹&#10;毻&#10;毼&#10;毽&#10;毾&#10;毿&#10;氀&#10;氁&#10;氂&#10;氄&#10;氅&#10;氆&#10;氇&#10;氈&#10;氊&#10;氌&#10;氍&#10;氏&#10;氐&#10;民&#10;氓&#10;气&#10;氕&#10;氖&#10;気&#10;氘&#10;氙&#10;氚&#10;氛&#10;氟&#10;氠&#10;氡&#10;氢&#10;氣&#10;氤&#10;氦&#10;氧&#10;氨&#10;氩&#10;氪&#10;氫&#10;氬&#10;氮&#10;氯&#10;氰&#10;氲&#10;氳&#10;水&#10;氶&#10;氷&#10;永&#10;氹&#10;氻&#10;氽&#10;氾&#10;氿&#10;汀&#10;汁&#10;求&#10;汃&#10;汆&#10;汇&#10;汈&#10;汉&#10;汊&#10;汋&#10;汍&#10;汎&#10;汏&#10;汐&#10;汒&#10;汔&#10;汕&#10;汗&#10;汙&#10;汚&#10;汛&#10;汜&#10;汝&#10;汞&#10;江&#10;池&#10;污&#10;汤&#10;汦&#10;汧&#10;汨&#10;汩&#10;汪&#10;汫&#10;汭&#10;汯&#10;汰&#10;汱&#10;汲&#10;汳&#10;汴&#10;汶&#10;汸&#10;汹&#10;決&#10;汽&#10;汾&#10;沁&#10;沂&#10;沃&#10;沄&#10;沅&#10;沆&#10;沇&#10;沈&#10;沉&#10;沋&#10;沌&#10;沍&#10;沏&#10;沐&#10;沒&#10;沓&#10;沔&#10;沕&#10;沖&#10;沘&#10;沙&#10;沚&#10;沛&#10;沜&#10;沟&#10;没&#10;沢&#10;沣&#10;沤&#10;沥&#10;沦&#10;沧&#10;沨&#10;沩&#10;沪&#10;沫&#10;沬&#10;沭&#10;沮&#10;沯&#10;沱&#10;河&#10;沴&#10;沶&#10;沷&#10;沸&#10;油&#10;沺&#10;治&#10;沼&#10;沽&#10;沾&#10;沿&#10;況&#10;泂&#10;泃&#10;泄&#10;泅&#10;泆&#10;泇&#10;泉&#10;泊&#10;泌&#10;泐&#10;泒&#10;泓&#10;泔&#10;法&#10;泖&#10;泗&#10;泙&#10;泚&#10;泛&#10;泜&#10;泝&#10;泞&#10;泠&#10;泡&#10;波&#10;泣&#10;泥&#10;泧&#10;注&#10;泩&#10;泪&#10;泫&#10;泬&#10;泭&#10;泮&#10;泯&#10;泰&#10;泱&#10;泲&#10;泳&#10;泵&#10;泷&#10;泸&#10;泺&#10;泻&#10;泼&#10;泽&#10;泾&#10;洀&#10;洁&#10;洄&#10;洇&#10;洈&#10;洊&#10;洋&#10;洌&#10;洍&#10;洎&#10;洑&#10;洒&#10;洓&#10;洗&#10;洘&#10;洙&#10;洚&#10;洛&#10;洞&#10;洟&#10;洢&#10;洣&#10;洤&#10;津&#10;洧&#10;洨&#10;洩&#10;洪&#10;洫&#10;洭&#10;洮&#10;洱&#10;洲&#10;洳&#10;洴&#10;洵&#10;洶&#10;洸&#10;洹&#10;洺&#10;活&#10;洼&#10;洽&#10;派&#10;洿&#10;流&#10;浃&#10;浄&#10;浅&#10;浆&#10;浇&#10;浈&#10;浉&#10;浊&#10;测&#10;浍&#10;济&#10;浏&#10;浐&#10;浑&#10;浒&#10;浓&#10;浔&#10;浕&#10;浘&#10;浙&#10;浚&#10;浛&#10;浜&#10;浞&#10;浟&#10;浠&#10;浡&#10;浢&#10;浣&#10;浤&#10;浥&#10;浦&#10;浧&#10;浩&#10;浪&#10;浬&#10;浭&#10;浮&#10;浯&#10;浰&#10;浲&#10;浴&#10;浵&#10;浶&#10;海&#10;浸&#10;浹&#10;浺&#10;浼&#10;浿&#10;涂&#10;涄&#10;涅&#10;涆&#10;涇&#10;消&#10;涉&#10;涊&#10;涌&#10;涍&#10;涎&#10;涐&#10;涑&#10;涒&#10;涓&#10;涔&#10;涕&#10;涖&#10;涗&#10;涘&#10;涙&#10;涛&#10;涝&#10;涞&#10;涟&#10;涠&#10;涡&#10;涢&#10;涣&#10;涤&#10;润&#10;涧&#10;涨&#10;涩&#10;涪&#10;涫&#10;涬&#10;涮&#10;涯&#10;液&#10;涳&#10;涴&#10;涵&#10;涷&#10;涸&#10;涼&#10;涽&#10;涾&#10;涿&#10;淀&#10;淄&#10;淅&#10;淆&#10;淇&#10;淈&#10;淊&#10;淋&#10;淌&#10;淍&#10;淎&#10;淏&#10;淑&#10;淒&#10;淓&#10;淔&#10;淖&#10;淘&#10;淙&#10;淚&#10;淛&#10;淜&#10;淝&#10;淞&#10;淟&#10;淠&#10;淡&#10;淢&#10;淤&#10;淥&#10;淦&#10;淨&#10;淩&#10;淪&#10;淫&#10;淬&#10;淭&#10;淮&#10;淯&#10;淰&#10;深&#10;淳&#10;淴&#10;淵&#10;淶&#10;混&#10;淸&#10;淹&#10;淺&#10;添&#10;淼&#10;淽&#10;渀&#10;渃&#10;清&#10;渇&#10;済&#10;渉&#10;渊&#10;渋&#10;渌&#10;渍&#10;渎&#10;渐&#10;渑&#10;渓&#10;渔&#10;渕&#10;渗&#10;渙&#10;渚&#10;減&#10;渜&#10;渝&#10;渟&#10;渠&#10;渡&#10;渢&#10;渣&#10;渤&#10;渥&#10;渦&#10;渨&#10;温&#10;渫&#10;測&#10;渭&#10;渮&#10;港&#10;渰&#10;渱&#10;渲&#10;渳&#10;渴&#10;游&#10;渹&#10;渺&#10;渻&#10;渼&#10;渽&#10;渾&#10;渿&#10;湀&#10;湁&#10;湃&#10;湄&#10;湅&#10;湆&#10;湇&#10;湉&#10;湊&#10;湋&#10;湍&#10;湎&#10;湑&#10;湓&#10;湔&#10;湖&#10;湘&#10;湛&#10;湜&#10;湝&#10;湞&#10;湟&#10;湠&#10;湡&#10;湢&#10;湣&#10;湥&#10;湧&#10;湨&#10;湩&#10;湫&#10;湮&#10;湯&#10;湱&#10;湲&#10;湳&#10;湴&#10;湻&#10;湼&#10;湾&#10;湿&#10;満&#10;溁&#10;溃&#10;溅&#10;溆&#10;溇&#10;溈&#10;溉&#10;溋&#10;溍&#10;溎&#10;溏&#10;源&#10;溓&#10;溔&#10;準&#10;溘&#10;溙&#10;溚&#10;溛&#10;溜&#10;溝&#10;溞&#10;溟&#10;溠&#10;溢&#10;溥&#10;溦&#10;溧&#10;溪&#10;溫&#10;溮&#10;溯&#10;溰&#10;溱&#10;溲&#10;溳&#10;溴&#10;溵&#10;溶&#10;溷&#10;溹&#10;溺&#10;溻&#10;溼&#10;溽&#10;溾&#10;滀&#10;滁&#10;滂&#10;滃&#10;滄&#10;滅&#10;滆&#10;滇&#10;滈&#10;滉&#10;滋&#10;滌&#10;滍&#10;滎&#10;滏&#10;滑&#10;滒&#10;滓&#10;滔&#10;滕&#10;滖&#10;滗&#10;滘&#10;滙&#10;滚&#10;滛&#10;滜&#10;滝&#10;滞&#10;滟&#10;滠&#10;满&#10;滢&#10;滤&#10;滥&#10;滦&#10;滧&#10;滨&#10;滩&#10;滪&#10;滫&#10;滬&#10;滭&#10;滮&#10;滯&#10;滱&#10;滲&#10;滴&#10;滵&#10;滷&#10;滸&#10;滹&#10;滻&#10;滽&#10;滾&#10;滿&#10;漁&#10;漂&#10;漃&#10;漅&#10;漆&#10;漇&#10;漈&#10;漉&#10;漊&#10;漋&#10;漎&#10;漏&#10;漑&#10;漒&#10;漓&#10;演&#10;漕&#10;漖&#10;漘&#10;漙&#10;漚&#10;漠&#10;漢&#10;漣&#10;漤&#10;漥&#10;漦&#10;漧&#10;漩&#10;漪&#10;漫&#10;漬&#10;漭&#10;漮&#10;漯&#10;漰&#10;漱&#10;漲&#10;漳&#10;漴&#10;漵&#10;漶&#10;漷&#10;漸&#10;漹&#10;漻&#10;漼&#10;漾&#10;漿&#10;潀&#10;潁&#10;潃&#10;潄&#10;潅&#10;潆&#10;潇&#10;潋&#10;潍&#10;潎&#10;潏&#10;潐&#10;潑&#10;潒&#10;潔&#10;潕&#10;潖&#10;潗&#10;潘&#10;潙&#10;潚&#10;潛&#10;潜&#10;潝&#10;潞&#10;潟&#10;潠&#10;潢&#10;潤&#10;潦&#10;潩&#10;潬&#10;潭&#10;潮&#10;潯&#10;潰&#10;潲&#10;潳&#10;潴&#10;潵&#10;潶&#10;潷&#10;潸&#10;潺&#10;潼&#10;潽&#10;潾&#10;潿&#10;澀&#10;澁&#10;澂&#10;澄&#10;澅&#10;澆&#10;澇&#10;澈&#10;澉&#10;澋&#10;澌&#10;澍&#10;澎&#10;澐&#10;澒&#10;澓&#10;澔&#10;澖&#10;澗&#10;澛&#10;澜&#10;澞&#10;澠&#10;澡&#10;澣&#10;澤&#10;澥&#10;澦&#10;澧&#10;澨&#10;澩&#10;澪&#10;澫&#10;澭&#10;澮&#10;澯&#10;澱&#10;澳&#10;澴&#10;澶&#10;澹&#10;澻&#10;澼&#10;澽&#10;激&#10;濁&#10;濂&#10;濃&#10;濄&#10;濆&#10;濇&#10;濈&#10;濉&#10;濊&#10;濋&#10;濌&#10;濎&#10;濑&#10;濒&#10;濔&#10;濕&#10;濘&#10;濙&#10;濛&#10;濜&#10;濞&#10;濟&#10;濠&#10;濡&#10;濣&#10;濤&#10;濦&#10;濧&#10;濩&#10;濫&#10;濬&#10;濭&#10;濮&#10;濯&#10;濰&#10;濱&#10;濲&#10;濴&#10;濶&#10;濺&#10;濻&#10;濼&#10;濾&#10;濿&#10;瀀&#10;瀁&#10;瀄&#10;瀅&#10;瀆&#10;瀇&#10;瀉&#10;瀋&#10;瀌&#10;瀍&#10;瀎&#10;瀏&#10;瀑&#10;瀔&#10;瀕&#10;瀖&#10;瀘&#10;瀙&#10;瀚&#10;瀛&#10;瀝&#10;瀞&#10;瀟&#10;瀠&#10;瀡&#10;瀢&#10;瀣&#10;瀦&#10;瀧&#10;瀨&#10;瀩&#10;瀫&#10;瀬&#10;瀯&#10;瀰&#10;瀱&#10;瀲&#10;瀴&#10;瀵&#10;瀶&#10;瀷&#10;瀸&#10;瀹&#10;瀺&#10;瀼&#10;瀾&#10;瀿&#10;灂&#10;灃&#10;灄&#10;灈&#10;灉&#10;灊&#10;灋&#10;灌&#10;灏&#10;灑&#10;灕&#10;灖&#10;灗&#10;灘&#10;灛&#10;灝&#10;灞&#10;灟&#10;灡&#10;灣&#10;灤&#10;灧&#10;灨&#10;灩&#10;灪&#10;火&#10;灭&#10;灯&#10;灰&#10;灴&#10;灵&#10;灶&#10;灸&#10;灼&#10;災&#10;灾&#10;灿&#10;炀&#10;炁&#10;炅&#10;炆&#10;炉&#10;炊&#10;炌&#10;炎&#10;炒&#10;炔&#10;炕&#10;炖&#10;炘&#10;炙&#10;炜&#10;炝&#10;炟&#10;炣&#10;炤&#10;炫&#10;炬&#10;炭&#10;炮&#10;炯&#10;炰&#10;炱&#10;炲&#10;炳&#10;炷&#10;炸&#10;点&#10;為&#10;炻&#10;炼&#10;炽&#10;炾&#10;烀&#10;烁&#10;烂&#10;烃&#10;烈&#10;烉&#10;烊&#10;烋&#10;烏&#10;烑&#10;烒&#10;烓&#10;烔&#10;烖&#10;烘&#10;烙&#10;烛&#10;烜&#10;烝&#10;烟&#10;烠&#10;烤&#10;烦&#10;烧&#10;烨&#10;烩&#10;烫&#10;烬&#10;热&#10;烯&#10;烰&#10;烱&#10;烴&#10;烶&#10;烷&#10;烹&#10;烺&#10;烻&#10;烽&#10;焃&#10;焄&#10;焆&#10;焉&#10;焊&#10;焌&#10;焍&#10;焐&#10;焓&#10;焔&#10;焕&#10;焖&#10;焗&#10;焘&#10;焙&#10;焚&#10;焜&#10;焞&#10;焠&#10;無&#10;焣&#10;焦&#10;焮&#10;焯&#10;焰&#10;焱&#10;焴&#10;然&#10;焻&#10;焼&#10;焿&#10;煁&#10;煃&#10;煅&#10;煆&#10;煇&#10;煉&#10;煊&#10;煋&#10;煌&#10;煎&#10;煐&#10;煑&#10;煒&#10;煓&#10;煔&#10;煕&#10;煖&#10;煗&#10;煙&#10;煚&#10;煜&#10;煝&#10;煞&#10;煟&#10;煠&#10;煢&#10;煣&#10;煤&#10;煥&#10;煦&#10;照&#10;煨&#10;煩&#10;煬&#10;煮&#10;煲&#10;煳&#10;煴&#10;煵&#10;煶&#10;煸&#10;煺&#10;煽&#10;熀&#10;熂&#10;熄&#10;熅&#10;熇&#10;熈&#10;熉&#10;熊&#10;熏&#10;熐&#10;熒&#10;熔&#10;熖&#10;熗&#10;熘&#10;熙&#10;熚&#10;熛&#10;熜&#10;熟&#10;熠&#10;熤&#10;熥&#10;熨&#10;熬&#10;熯&#10;熰&#10;熱&#10;熲&#10;熳&#10;熵&#10;熸&#10;熹&#10;熺&#10;熻&#10;熼&#10;熾&#10;熿&#10;燀&#10;燁&#10;燂&#10;燃&#10;燄&#10;燅&#10;燈&#10;燉&#10;燊&#10;燋&#10;燎&#10;燏&#10;燐&#10;燒&#10;燔&#10;燕&#10;燖&#10;燗&#10;燘&#10;燙&#10;燚&#10;燜&#10;燝&#10;營&#10;燠&#10;燡&#10;燥&#10;燦&#10;燧&#10;燫&#10;燬&#10;燭&#10;燮&#10;燴&#10;燹&#10;燻&#10;燼&#10;燾&#10;燿&#10;爀&#10;爁&#10;爂&#10;爆&#10;爇&#10;爊&#10;爌&#10;爍&#10;爐&#10;爓&#10;爔&#10;爕&#10;爚&#10;爛&#10;爝&#10;爞&#10;爟&#10;爢&#10;爣&#10;爨&#10;爪&#10;爬&#10;爭&#10;爯&#10;爰&#10;爱&#10;爲&#10;爵&#10;父&#10;爷&#10;爸&#10;爹&#10;爺&#10;爻&#10;爼&#10;爽&#10;爾&#10;爿&#10;牀&#10;牁&#10;牂&#10;牄&#10;牆&#10;片&#10;版&#10;牉&#10;牋&#10;牌&#10;牍&#10;牎&#10;牏&#10;牒&#10;牓&#10;牕&#10;牖&#10;牘&#10;牙&#10;牚&#10;牛&#10;牝&#10;牟&#10;牠&#10;牡&#10;牢&#10;牣&#10;牤&#10;牥&#10;牦&#10;牧&#10;物&#10;牬&#10;牮&#10;牯&#10;牰&#10;牲&#10;牴&#10;牵&#10;牷&#10;牸&#10;特&#10;牺&#10;牻&#10;牼&#10;牽&#10;牾&#10;牿&#10;犀&#10;犁&#10;犂&#10;犄&#10;犅&#10;犆&#10;犇&#10;犈&#10;犉&#10;犊&#10;犋&#10;犌&#10;犍&#10;犎&#10;犏&#10;犐&#10;犑&#10;犒&#10;犓&#10;犕&#10;犖&#10;犗&#10;犘&#10;犚&#10;犛&#10;犝&#10;犞&#10;犟&#10;犠&#10;犢&#10;犣&#10;犤&#10;犥&#10;犦&#10;犧&#10;犨&#10;犩&#10;犪&#10;犬&#10;犮&#10;犯&#10;犰&#10;犴&#10;犵&#10;状&#10;犷&#10;犸&#10;犹&#10;犽&#10;犿&#10;狀&#10;狁&#10;狂&#10;狃&#10;狄&#10;狆&#10;狈&#10;狉&#10;狊&#10;狋&#10;狌&#10;狍&#10;狎&#10;狐&#10;狑&#10;狒&#10;狓&#10;狔&#10;狖&#10;狗&#10;狘&#10;狙&#10;狚&#10;狛&#10;狜&#10;狝&#10;狞&#10;狟&#10;狠&#10;狡&#10;狣&#10;狤&#10;狥&#10;狦&#10;狨&#10;狩&#10;狪&#10;狫&#10;独&#10;狭&#10;狮&#10;狯&#10;狰&#10;狱&#10;狲&#10;狳&#10;狴&#10;狶&#10;狷&#10;狸&#10;狹&#10;狺&#10;狻&#10;狼&#10;狽&#10;狾&#10;狿&#10;猀&#10;猁&#10;猂&#10;猃&#10;猄&#10;猇&#10;猈&#10;猊&#10;猋&#10;猎&#10;猏&#10;猑&#10;猒&#10;猓&#10;猕&#10;猖&#10;猗&#10;猘&#10;猙&#10;猛&#10;猜&#10;猝&#10;猞&#10;猟&#10;猡&#10;猢&#10;猣&#10;猥&#10;猦&#10;猧&#10;猨&#10;猩&#10;猪&#10;猫&#10;猬&#10;猭&#10;献&#10;猯&#10;猰&#10;猱&#10;猲&#10;猳&#10;猴&#10;猵&#10;猶&#10;猷&#10;猹&#10;猺&#10;猻&#10;猼&#10;猾&#10;猿&#10;獀&#10;獁&#10;獂&#10;獃&#10;獄&#10;獅&#10;獇&#10;獊&#10;獋&#10;獌&#10;獍&#10;獎&#10;獏&#10;獐&#10;獑&#10;獒&#10;獗&#10;獘&#10;獛&#10;獝&#10;獞&#10;獟&#10;獠&#10;獡&#10;獢&#10;獣&#10;獥&#10;獦&#10;獧&#10;獨&#10;獩&#10;獪&#10;獫&#10;獬&#10;獭&#10;獮&#10;獯&#10;獰&#10;獲&#10;獳&#10;獴&#10;獵&#10;獶&#10;獷&#10;獸&#10;獺&#10;獻&#10;獼&#10;獽&#10;獾&#10;獿&#10;玀&#10;玁&#10;玂&#10;玃&#10;玄&#10;玅&#10;玆&#10;率&#10;玈&#10;玉&#10;玊&#10;王&#10;玎&#10;玏&#10;玑&#10;玒&#10;玓&#10;玔&#10;玕&#10;玖&#10;玗&#10;玘&#10;玙&#10;玚&#10;玛&#10;玞&#10;玟&#10;玠&#10;玡&#10;玢&#10;玤&#10;玥&#10;玦&#10;玧&#10;玨&#10;玩&#10;玫&#10;玭&#10;玮&#10;环&#10;现&#10;玱&#10;玲&#10;玳&#10;玶&#10;玷&#10;玹&#10;玺&#10;玻&#10;玼&#10;玾&#10;玿&#10;珀&#10;珂&#10;珅&#10;珇&#10;珈&#10;珉&#10;珊&#10;珋&#10;珌&#10;珍&#10;珎&#10;珏&#10;珐&#10;珑&#10;珒&#10;珓&#10;珕&#10;珖&#10;珙&#10;珛&#10;珝&#10;珞&#10;珠&#10;珡&#10;珢&#10;珣&#10;珤&#10;珥&#10;珦&#10;珧&#10;珩&#10;珪&#10;珫&#10;班&#10;珮&#10;珰&#10;珲&#10;珵&#10;珶&#10;珷&#10;珸&#10;珹&#10;珺&#10;珽&#10;現&#10;琀&#10;琁&#10;球&#10;琄&#10;琅&#10;理&#10;琇&#10;琈&#10;琉&#10;琊&#10;琍&#10;琎&#10;琏&#10;琐&#10;琔&#10;琖&#10;琚&#10;琛&#10;琟&#10;琡&#10;琢&#10;琤&#10;琥&#10;琦&#10;琨&#10;琪&#10;琫&#10;琬&#10;琭&#10;琮&#10;琯&#10;琰&#10;琱&#10;琲&#10;琳&#10;琴&#10;琵&#10;琶&#10;琹&#10;琺&#10;琼&#10;琿&#10;瑀&#10;瑁&#10;瑂&#10;瑃&#10;瑄&#10;瑅&#10;瑆&#10;瑇&#10;瑈&#10;瑊&#10;瑋&#10;瑑&#10;瑒&#10;瑓&#10;瑔&#10;瑕&#10;瑖&#10;瑗&#10;瑙&#10;瑚&#10;瑛&#10;瑜&#10;瑝&#10;瑞&#10;瑟&#10;瑠&#10;瑢&#10;瑣&#10;瑤&#10;瑥&#10;瑧&#10;瑨&#10;瑩&#10;瑪&#10;瑬&#10;瑭&#10;瑯&#10;瑰&#10;瑱&#10;瑲&#10;瑳&#10;瑴&#10;瑵&#10;瑶&#10;瑷&#10;瑺&#10;瑽&#10;瑾&#10;瑿&#10;璀&#10;璁&#10;璃&#10;璄&#10;璅&#10;璆&#10;璇&#10;璈&#10;璉&#10;璊&#10;璋&#10;璌&#10;璎&#10;璐&#10;璒&#10;璕&#10;璗&#10;璘&#10;璙&#10;璚&#10;璜&#10;璞&#10;璟&#10;璠&#10;璡&#10;璢&#10;璣&#10;璥&#10;璦&#10;璧&#10;璨&#10;璩&#10;璪&#10;璫&#10;璬&#10;璮&#10;環&#10;璱&#10;璲&#10;璵&#10;璸&#10;璹&#10;璺&#10;璽&#10;璿&#10;瓀&#10;瓁&#10;瓅&#10;瓈&#10;瓊&#10;瓋&#10;瓌&#10;瓏&#10;瓑&#10;瓒&#10;瓔&#10;瓖&#10;瓘&#10;瓚&#10;瓛&#10;瓜&#10;瓝&#10;瓞&#10;瓟&#10;瓠&#10;瓡&#10;瓢&#10;瓣&#10;瓤&#10;瓥&#10;瓦&#10;瓨&#10;瓩&#10;瓬&#10;瓮&#10;瓯&#10;瓴&#10;瓵&#10;瓶&#10;瓷&#10;瓻&#10;瓽&#10;瓾&#10;瓿&#10;甀&#10;甂&#10;甃&#10;甄&#10;甈&#10;甋&#10;甌&#10;甍&#10;甏&#10;甐&#10;甑&#10;甒&#10;甓&#10;甔&#10;甕&#10;甖&#10;甗&#10;甘&#10;甙&#10;甚&#10;甜&#10;甝&#10;甞&#10;生&#10;甡&#10;產&#10;産&#10;甥&#10;甦&#10;用&#10;甩&#10;甪&#10;甫&#10;甬&#10;甭&#10;甮&#10;甯&#10;田&#10;由&#10;甲&#10;申&#10;电&#10;男&#10;甸&#10;甹&#10;町&#10;画&#10;甽&#10;甾&#10;甿&#10;畀&#10;畅&#10;畇&#10;畈&#10;畊&#10;畋&#10;界&#10;畎&#10;畏&#10;畐&#10;畑&#10;畔&#10;畖&#10;留&#10;畚&#10;畛&#10;畜&#10;畝&#10;畟&#10;畠&#10;畢&#10;畣&#10;畤&#10;略&#10;畦&#10;畧&#10;番&#10;畫&#10;畬&#10;畯&#10;異&#10;畱&#10;畲&#10;畳&#10;畴&#10;畵&#10;當&#10;畷&#10;畸&#10;畹&#10;畺&#10;畽&#10;畿&#10;疀&#10;疁&#10;疃&#10;疆&#10;疇&#10;疊&#10;疋&#10;疌&#10;疍&#10;疎&#10;疏&#10;疐&#10;疑&#10;疒&#10;疔&#10;疕&#10;疖&#10;疗&#10;疘&#10;疙&#10;疚&#10;疝&#10;疟&#10;疠&#10;疡&#10;疢&#10;疣&#10;疤&#10;疥&#10;疧&#10;疫&#10;疬&#10;疭&#10;疮&#10;疯&#10;疰&#10;疱&#10;疲&#10;疳&#10;疴&#10;疵&#10;疸&#10;疹&#10;疻&#10;疼&#10;疽&#10;疾&#10;疿&#10;痀&#10;痁&#10;痂&#10;痃&#10;痄&#10;病&#10;症&#10;痈&#10;痉&#10;痊&#10;痋&#10;痌&#10;痍&#10;痎&#10;痏&#10;痐&#10;痑&#10;痒&#10;痓&#10;痔&#10;痕&#10;痗&#10;痘&#10;痙&#10;痚&#10;痛&#10;痝&#10;痞&#10;痟&#10;痠&#10;痡&#10;痢&#10;痣&#10;痤&#10;痦&#10;痧&#10;痨&#10;痩&#10;痪&#10;痫&#10;痯&#10;痰&#10;痱&#10;痲&#10;痳&#10;痴&#10;痷&#10;痸&#10;痹&#10;痺&#10;痻&#10;痼&#10;痾&#10;痿&#10;瘀&#10;瘁&#10;瘃&#10;瘅&#10;瘆&#10;瘈&#10;瘉&#10;瘊&#10;瘋&#10;瘌&#10;瘍&#10;瘏&#10;瘐&#10;瘑&#10;瘓&#10;瘕&#10;瘖&#10;瘗&#10;瘘&#10;瘙&#10;瘛&#10;瘜&#10;瘝&#10;瘞&#10;瘟&#10;瘠&#10;瘡&#10;瘢&#10;瘣&#10;瘤&#10;瘥&#10;瘦&#10;瘧&#10;瘩&#10;瘪&#10;瘫&#10;瘭&#10;瘮&#10;瘯&#10;瘰&#10;瘱&#10;瘲&#10;瘳&#10;瘴&#10;瘵&#10;瘸&#10;瘺&#10;瘻&#10;瘼&#10;瘽&#10;瘾&#10;瘿&#10;癀&#10;療&#10;癃&#10;癄&#10;癅&#10;癆&#10;癇&#10;癈&#10;癉&#10;癌&#10;癍&#10;癐&#10;癒&#10;癓&#10;癔&#10;癖&#10;癗&#10;癘&#10;癙&#10;癜&#10;癞&#10;癟&#10;癠&#10;癡&#10;癢&#10;癣&#10;癤&#10;癥&#10;癧&#10;癩&#10;癪&#10;癫&#10;癬&#10;癭&#10;癮&#10;癯&#10;癰&#10;癱&#10;癲&#10;癵&#10;癸&#10;癹&#10;発&#10;登&#10;發&#10;白&#10;百&#10;癿&#10;皁&#10;皂&#10;的&#10;皆&#10;皇&#10;皈&#10;皊&#10;皋&#10;皎&#10;皏&#10;皐&#10;皑&#10;皓&#10;皕&#10;皖&#10;皙&#10;皚&#10;皛&#10;皜&#10;皝&#10;皞&#10;皤&#10;皦&#10;皫&#10;皭&#10;皮&#10;皯&#10;皰&#10;皱&#10;皲&#10;皴&#10;皵&#10;皷&#10;皸&#10;皺&#10;皻&#10;皽&#10;皾&#10;皿&#10;盂&#10;盃&#10;盄&#10;盅&#10;盆&#10;盇&#10;盈&#10;盉&#10;益&#10;盋&#10;盌&#10;盍&#10;盎&#10;盏&#10;盐&#10;监&#10;盒&#10;盓&#10;盔&#10;盖&#10;盗&#10;盘&#10;盛&#10;盜&#10;盝&#10;盞&#10;盟&#10;盡&#10;監&#10;盤&#10;盥&#10;盦&#10;盧&#10;盨&#10;盩&#10;盪&#10;盫&#10;盬&#10;盭&#10;目&#10;盯&#10;盱&#10;盲&#10;盳&#10;直&#10;盷&#10;相&#10;盹&#10;盺&#10;盻&#10;盼&#10;盾&#10;眀&#10;省&#10;眃&#10;眄&#10;眅&#10;眇&#10;眈&#10;眉&#10;眊&#10;看&#10;県&#10;眍&#10;眐&#10;眑&#10;眒&#10;眓&#10;眕&#10;眙&#10;眚&#10;眛&#10;眜&#10;眝&#10;眞&#10;真&#10;眠&#10;眢&#10;眣&#10;眥&#10;眦&#10;眨&#10;眩&#10;眬&#10;眭&#10;眯&#10;眱&#10;眲&#10;眳&#10;眴&#10;眵&#10;眶&#10;眷&#10;眸&#10;眹&#10;眺&#10;眼&#10;眽&#10;眾&#10;着&#10;睁&#10;睃&#10;睄&#10;睅&#10;睆&#10;睇&#10;睊&#10;睋&#10;睌&#10;睍&#10;睎&#10;睏&#10;睐&#10;睑&#10;睒&#10;睔&#10;睕&#10;睖&#10;睚&#10;睛&#10;睜&#10;睞&#10;睟&#10;睠&#10;睡&#10;睢&#10;督&#10;睥&#10;睦&#10;睧&#10;睨&#10;睩&#10;睪&#10;睫&#10;睬&#10;睭&#10;睮&#10;睯&#10;睹&#10;睺&#10;睼&#10;睽&#10;睾&#10;睿&#10;瞀&#10;瞁&#10;瞂&#10;瞄&#10;瞅&#10;瞇&#10;瞉&#10;瞋&#10;瞌&#10;瞍&#10;瞎&#10;瞏&#10;瞑&#10;瞒&#10;瞓&#10;瞖&#10;瞘&#10;瞚&#10;瞛&#10;瞜&#10;瞝&#10;瞞&#10;瞟&#10;瞠&#10;瞡&#10;瞢&#10;瞥&#10;瞧&#10;瞩&#10;瞪&#10;瞫&#10;瞬&#10;瞭&#10;瞰&#10;瞲&#10;瞳&#10;瞴&#10;瞵&#10;瞶&#10;瞷&#10;瞻&#10;瞼&#10;瞽&#10;瞿&#10;矁&#10;矂&#10;矇&#10;矉&#10;矊&#10;矌&#10;矍&#10;矎&#10;矏&#10;矐&#10;矓&#10;矔&#10;矕&#10;矗&#10;矘&#10;矙&#10;矚&#10;矛&#10;矜&#10;矞&#10;矠&#10;矢&#10;矣&#10;知&#10;矧&#10;矩&#10;矫&#10;矬&#10;短&#10;矮&#10;矯&#10;矰&#10;矱&#10;矲&#10;石&#10;矴&#10;矶&#10;矸&#10;矹&#10;矺&#10;矻&#10;矼&#10;矽&#10;矾&#10;矿&#10;砀&#10;码&#10;砂&#10;砄&#10;砅&#10;砆&#10;砉&#10;砋&#10;砌&#10;砍&#10;砎&#10;砏&#10;砐&#10;砑&#10;砒&#10;研&#10;砕&#10;砖&#10;砗&#10;砘&#10;砚&#10;砜&#10;砝&#10;砟&#10;砠&#10;砢&#10;砣&#10;砥&#10;砦&#10;砧&#10;砨&#10;砩&#10;砫&#10;砬&#10;砭&#10;砮&#10;砯&#10;砰&#10;砲&#10;砳&#10;破&#10;砵&#10;砷&#10;砸&#10;砹&#10;砺&#10;砻&#10;砼&#10;砾&#10;础&#10;硁&#10;硂&#10;硃&#10;硅&#10;硇&#10;硈&#10;硉&#10;硊&#10;硌&#10;硍&#10;硎&#10;硏&#10;硐&#10;硒&#10;硓&#10;硔&#10;硕&#10;硖&#10;硗&#10;硙&#10;硚&#10;硜&#10;硝&#10;硠&#10;硤&#10;硥&#10;硨&#10;硩&#10;硪&#10;硫&#10;硬&#10;硭&#10;确&#10;硯&#10;硰&#10;硱&#10;硼&#10;硾&#10;硿&#10;碁&#10;碃&#10;碄&#10;碅&#10;碆&#10;碇&#10;碈&#10;碉&#10;碌&#10;碍&#10;碎&#10;碏&#10;碑&#10;碓&#10;碔&#10;碕&#10;碗&#10;碘&#10;碚&#10;碛&#10;碜&#10;碞&#10;碟&#10;碡&#10;碣&#10;碥&#10;碧&#10;碨&#10;碩&#10;碪&#10;碫&#10;碭&#10;碰&#10;碱&#10;碲&#10;碳&#10;碴&#10;碶&#10;碸&#10;碹&#10;確&#10;碻&#10;碼&#10;碽&#10;碾&#10;磁&#10;磃&#10;磅&#10;磈&#10;磉&#10;磊&#10;磋&#10;磌&#10;磍&#10;磎&#10;磏&#10;磐&#10;磑&#10;磔&#10;磕&#10;磘&#10;磙&#10;磚&#10;磛&#10;磜&#10;磝&#10;磞&#10;磟&#10;磡&#10;磣&#10;磥&#10;磧&#10;磨&#10;磩&#10;磪&#10;磬&#10;磯&#10;磱&#10;磲&#10;磳&#10;磴&#10;磵&#10;磷&#10;磹&#10;磺&#10;磻&#10;磼&#10;磽&#10;磾&#10;磿&#10;礁&#10;礂&#10;礄&#10;礅&#10;礉&#10;礌&#10;礎&#10;礐&#10;礑&#10;礒&#10;礓&#10;礔&#10;礙&#10;礛&#10;礜&#10;礝&#10;礞&#10;礠&#10;礣&#10;礥&#10;礦&#10;礧&#10;礨&#10;礪&#10;礫&#10;礬&#10;礭&#10;礮&#10;礱&#10;礴&#10;礵&#10;示&#10;礼&#10;礽&#10;社&#10;礿&#10;祀&#10;祁&#10;祂&#10;祃&#10;祅&#10;祆&#10;祇&#10;祈&#10;祉&#10;祊&#10;祋&#10;祌&#10;祎&#10;祏&#10;祐&#10;祑&#10;祒&#10;祓&#10;祔&#10;祕&#10;祖&#10;祗&#10;祙&#10;祚&#10;祛&#10;祜&#10;祝&#10;神&#10;祟&#10;祠&#10;祡&#10;祢&#10;祣&#10;祤&#10;祥&#10;祧&#10;票&#10;祩&#10;祪&#10;祫&#10;祭&#10;祯&#10;祲&#10;祳&#10;祴&#10;祷&#10;祸&#10;祹&#10;祺&#10;祼&#10;祾&#10;祿&#10;禀&#10;禁&#10;禂&#10;禃&#10;禄&#10;禅&#10;禇&#10;禊&#10;禋&#10;禍&#10;禎&#10;福&#10;禑&#10;禒&#10;禓&#10;禔&#10;禕&#10;禖&#10;禗&#10;禘&#10;禚&#10;禛&#10;禜&#10;禟&#10;禠&#10;禡&#10;禤&#10;禦&#10;禧&#10;禨&#10;禩&#10;禪&#10;禫&#10;禬&#10;禭&#10;禮&#10;禰&#10;禱&#10;禳&#10;禴&#10;禵&#10;禷&#10;禸&#10;禹&#10;禺&#10;离&#10;禼&#10;禽&#10;禾&#10;禿&#10;秀&#10;私&#10;秃&#10;秅&#10;秆&#10;秈&#10;秉&#10;秊&#10;秋&#10;种&#10;秎&#10;秏&#10;科&#10;秒&#10;秔&#10;秕&#10;秖&#10;秘&#10;租&#10;秠&#10;秣&#10;秤&#10;秦&#10;秧&#10;秩&#10;秪&#10;秫&#10;秬&#10;秭&#10;秮&#10;积&#10;称&#10;秳&#10;秶&#10;秸&#10;秺&#10;移&#10;秽&#10;秾&#10;稀&#10;稂&#10;稃&#10;稅&#10;稆&#10;稈&#10;稉&#10;稊&#10;程&#10;稌&#10;稍&#10;税&#10;稑&#10;稒&#10;稔&#10;稗&#10;稘&#10;稙&#10;稚&#10;稜&#10;稞&#10;稟&#10;稠&#10;稣&#10;稫&#10;稬&#10;稭&#10;種&#10;稯&#10;稰&#10;稱&#10;稲&#10;稳&#10;稷&#10;稹&#10;稺&#10;稻&#10;稼&#10;稽&#10;稾&#10;稿&#10;穀&#10;穂&#10;穄&#10;穅&#10;穆&#10;穇&#10;穈&#10;穉&#10;穊&#10;穋&#10;穌&#10;積&#10;穎&#10;穏&#10;穑&#10;穖&#10;穗&#10;穙&#10;穛&#10;穜&#10;穟&#10;穠&#10;穡&#10;穢&#10;穣&#10;穤&#10;穧&#10;穨&#10;穩&#10;穫&#10;穬&#10;穭&#10;穮&#10;穰&#10;穱&#10;穴&#10;穵&#10;究&#10;穷&#10;穸&#10;穹&#10;空&#10;穽&#10;穾&#10;穿&#10;窀&#10;突&#10;窃&#10;窄&#10;窅&#10;窆&#10;窈&#10;窉&#10;窊&#10;窋&#10;窌&#10;窍&#10;窎&#10;窏&#10;窐&#10;窑&#10;窒&#10;窓&#10;窔&#10;窕&#10;窖&#10;窗&#10;窘&#10;窙&#10;窜&#10;窝&#10;窞&#10;窟&#10;窠&#10;窢&#10;窣&#10;窥&#10;窦&#10;窨&#10;窩&#10;窪&#10;窫&#10;窬&#10;窭&#10;窮&#10;窯&#10;窰&#10;窱&#10;窲&#10;窳&#10;窴&#10;窵&#10;窶&#10;窸&#10;窺&#10;窻&#10;窾&#10;窿&#10;竀&#10;竁&#10;竃&#10;竄&#10;竅&#10;竇&#10;竈&#10;竊&#10;立&#10;竑&#10;竖&#10;竘&#10;站&#10;竚&#10;竜&#10;竝&#10;竞&#10;竟&#10;章&#10;竢&#10;竣&#10;童&#10;竦&#10;竩&#10;竪&#10;竫&#10;竭&#10;端&#10;竴&#10;競&#10;竷&#10;竹&#10;竺&#10;竻&#10;竽&#10;竿&#10;笃&#10;笄&#10;笅&#10;笆&#10;笈&#10;笊&#10;笋&#10;笏&#10;笐&#10;笑&#10;笓&#10;笔&#10;笕&#10;笘&#10;笙&#10;笛&#10;笝&#10;笞&#10;笠&#10;笢&#10;笤&#10;笥&#10;符&#10;笨&#10;笩&#10;笪&#10;笫&#10;第&#10;笭&#10;笮&#10;笯&#10;笰&#10;笱&#10;笲&#10;笳&#10;笴&#10;笵&#10;笸&#10;笹&#10;笺&#10;笻&#10;笼&#10;笾&#10;筀&#10;筄&#10;筅&#10;筆&#10;筇&#10;筈&#10;等&#10;筊&#10;筋&#10;筌&#10;筍&#10;筏&#10;筐&#10;筑&#10;筒&#10;答&#10;策&#10;筘&#10;筚&#10;筛&#10;筜&#10;筝&#10;筞&#10;筠&#10;筡&#10;筢&#10;筤&#10;筥&#10;筦&#10;筧&#10;筩&#10;筬&#10;筭&#10;筮&#10;筯&#10;筰&#10;筱&#10;筲&#10;筳&#10;筴&#10;筵&#10;筶&#10;筷&#10;筹&#10;筻&#10;筼&#10;签&#10;简&#10;箄&#10;箅&#10;箆&#10;箇&#10;箈&#10;箊&#10;箋&#10;箌&#10;箍&#10;箎&#10;箏&#10;箐&#10;箑&#10;箒&#10;箓&#10;箔&#10;箕&#10;箖&#10;算&#10;箘&#10;箙&#10;箛&#10;箜&#10;箝&#10;箠&#10;管&#10;箢&#10;箦&#10;箧&#10;箨&#10;箩&#10;箪&#10;箫&#10;箬&#10;箭&#10;箯&#10;箱&#10;箴&#10;箷&#10;箸&#10;箹&#10;箾&#10;節&#10;篁&#10;範&#10;篆&#10;篇&#10;築&#10;篊&#10;篋&#10;篌&#10;篎&#10;篑&#10;篓&#10;篔&#10;篕&#10;篙&#10;篚&#10;篛&#10;篝&#10;篞&#10;篠&#10;篡&#10;篣&#10;篤&#10;篥&#10;篦&#10;篧&#10;篨&#10;篩&#10;篪&#10;篭&#10;篮&#10;篯&#10;篱&#10;篲&#10;篳&#10;篴&#10;篷&#10;篸&#10;篹&#10;篻&#10;篼&#10;篽&#10;篾&#10;篿&#10;簀&#10;簁&#10;簂&#10;簃&#10;簅&#10;簇&#10;簉&#10;簋&#10;簌&#10;簍&#10;簎&#10;簏&#10;簑&#10;簒&#10;簕&#10;簖&#10;簗&#10;簙&#10;簜&#10;簝&#10;簞&#10;簟&#10;簠&#10;簡&#10;簢&#10;簣&#10;簥&#10;簦&#10;簧&#10;簨&#10;簩&#10;簪&#10;簫&#10;簬&#10;簭&#10;簮&#10;簰&#10;簳&#10;簷&#10;簸&#10;簹&#10;簺&#10;簻&#10;簼&#10;簽&#10;簾&#10;簿&#10;籀&#10;籁&#10;籃&#10;籈&#10;籉&#10;籊&#10;籌&#10;籍&#10;籐&#10;籔&#10;籗&#10;籙&#10;籛&#10;籜&#10;籝&#10;籟&#10;籠&#10;籣&#10;籤&#10;籥&#10;籦&#10;籧&#10;籩&#10;籪&#10;籬&#10;籮&#10;籯&#10;籲&#10;米&#10;籴&#10;籸&#10;籹&#10;籺&#10;类&#10;籼&#10;籽&#10;籾&#10;粂&#10;粃&#10;粄&#10;粇&#10;粉&#10;粊&#10;粋&#10;粍&#10;粑&#10;粒&#10;粔&#10;粕&#10;粗&#10;粘&#10;粛&#10;粜&#10;粝&#10;粞&#10;粟&#10;粢&#10;粤&#10;粥&#10;粦&#10;粧&#10;粩&#10;粪&#10;粮&#10;粱&#10;粲&#10;粳&#10;粵&#10;粹&#10;粺&#10;粻&#10;粼&#10;粽&#10;精&#10;粿&#10;糀&#10;糁&#10;糅&#10;糇&#10;糈&#10;糉&#10;糊&#10;糌&#10;糍&#10;糎&#10;糒&#10;糔&#10;糕&#10;糖&#10;糗&#10;糙&#10;糜&#10;糝&#10;糞&#10;糟&#10;糠&#10;糢&#10;糧&#10;糨&#10;糪&#10;糬&#10;糯&#10;糰&#10;糱&#10;糲&#10;糴&#10;糵&#10;糶&#10;糷&#10;糸&#10;糹&#10;糺&#10;系&#10;糾&#10;紀&#10;紂&#10;紃&#10;約&#10;紅&#10;紆&#10;紇&#10;紈&#10;紉&#10;紊&#10;紋&#10;納&#10;紎&#10;紐&#10;紑&#10;紒&#10;紓&#10;純&#10;紕&#10;紖&#10;紗&#10;紘&#10;紙&#10;級&#10;紛&#10;紜&#10;紝&#10;紞&#10;紟&#10;素&#10;紡&#10;索&#10;紥&#10;紧&#10;紩&#10;紫&#10;紬&#10;紮&#10;累&#10;細&#10;紱&#10;紲&#10;紳&#10;紵&#10;紶&#10;紸&#10;紹&#10;紺&#10;紼&#10;紽&#10;紾&#10;紿&#10;絀&#10;絁&#10;終&#10;絃&#10;組&#10;絅&#10;絆&#10;絇&#10;経&#10;絎&#10;絏&#10;結&#10;絓&#10;絕&#10;絖&#10;絘&#10;絛&#10;絜&#10;絝&#10;絞&#10;絡&#10;絢&#10;絣&#10;給&#10;絧&#10;絨&#10;絪&#10;絫&#10;絭&#10;絮&#10;絯&#10;絰&#10;統&#10;絲&#10;絳&#10;絵&#10;絶&#10;絷&#10;絹&#10;絺&#10;絻&#10;絼&#10;絽&#10;絿&#10;綀&#10;綁&#10;綃&#10;綄&#10;綅&#10;綆&#10;綈&#10;綉&#10;綌&#10;綍&#10;綎&#10;綏&#10;綑&#10;經&#10;綔&#10;綖&#10;継&#10;続&#10;綜&#10;綝&#10;綞&#10;綟&#10;綠&#10;綢&#10;綣&#10;綦&#10;綧&#10;綪&#10;綫&#10;綬&#10;維&#10;綮&#10;綯&#10;綰&#10;綱&#10;網&#10;綳&#10;綴&#10;綵&#10;綷&#10;綸&#10;綹&#10;綺&#10;綻&#10;綼&#10;綽&#10;綾&#10;綿&#10;緀&#10;緁&#10;緂&#10;緃&#10;緄&#10;緅&#10;緆&#10;緇&#10;緈&#10;緊&#10;緋&#10;緌&#10;緎&#10;総&#10;緐&#10;緑&#10;緒&#10;緔&#10;緖&#10;緗&#10;緘&#10;緙&#10;線&#10;緛&#10;緜&#10;緝&#10;緞&#10;締&#10;緡&#10;緣&#10;緤&#10;緥&#10;緦&#10;緧&#10;編&#10;緩&#10;緪&#10;緬&#10;緯&#10;緰&#10;緱&#10;緲&#10;緳&#10;練&#10;緵&#10;緶&#10;緷&#10;緹&#10;緺&#10;緻&#10;縁&#10;縂&#10;縃&#10;縄&#10;縅&#10;縈&#10;縉&#10;縊&#10;縋&#10;縌&#10;縎&#10;縏&#10;縐&#10;縑&#10;縒&#10;縓&#10;縕&#10;縗&#10;縚&#10;縛&#10;縜&#10;縝&#10;縞&#10;縟&#10;縠&#10;縡&#10;縢&#10;縣&#10;縤&#10;縦&#10;縧&#10;縩&#10;縪&#10;縫&#10;縭&#10;縮&#10;縯&#10;縰&#10;縱&#10;縲&#10;縳&#10;縴&#10;縵&#10;縶&#10;縷&#10;縸&#10;縹&#10;縻&#10;縼&#10;總&#10;績&#10;縿&#10;繀&#10;繁&#10;繂&#10;繃&#10;繄&#10;繅&#10;繆&#10;繇&#10;繈&#10;繉&#10;繊&#10;繋&#10;繍&#10;繐&#10;繑&#10;繒&#10;織&#10;繕&#10;繖&#10;繘&#10;繙&#10;繚&#10;繜&#10;繝&#10;繞&#10;繟&#10;繠&#10;繡&#10;繢&#10;繣&#10;繦&#10;繧&#10;繩&#10;繪&#10;繫&#10;繭&#10;繮&#10;繯&#10;繰&#10;繲&#10;繳&#10;繴&#10;繵&#10;繶&#10;繷&#10;繸&#10;繹&#10;繺&#10;繻&#10;繼&#10;繽&#10;繾&#10;纀&#10;纁&#10;纂&#10;纆&#10;纇&#10;纈&#10;纊&#10;纋&#10;續&#10;纍&#10;纏&#10;纐&#10;纑&#10;纒&#10;纓&#10;纔&#10;纕&#10;纖&#10;纗&#10;纘&#10;纚&#10;纛&#10;纜&#10;纠&#10;纡&#10;红&#10;纣&#10;纤&#10;纥&#10;约&#10;级&#10;纨&#10;纩&#10;纪&#10;纫&#10;纬&#10;纭&#10;纮&#10;纯&#10;纰&#10;纱&#10;纲&#10;纳&#10;纴&#10;纵&#10;纶&#10;纷&#10;纸&#10;纹&#10;纺&#10;纻&#10;纼&#10;纽&#10;纾&#10;线&#10;绀&#10;绁&#10;绂&#10;练&#10;组&#10;绅&#10;细&#10;织&#10;终&#10;绉&#10;绊&#10;绋&#10;绌&#10;绍&#10;绎&#10;经&#10;绐&#10;绑&#10;绒&#10;结&#10;绔&#10;绕&#10;绖&#10;绗&#10;绘&#10;给&#10;绚&#10;绛&#10;络&#10;绝&#10;绞&#10;统&#10;绠&#10;绡&#10;绢&#10;绣&#10;绤&#10;绥&#10;绦&#10;继&#10;绨&#10;绩&#10;绪&#10;绫&#10;续&#10;绮&#10;绯&#10;绰&#10;绱&#10;绲&#10;绳&#10;维&#10;绵&#10;绶&#10;绷&#10;绸&#10;绹&#10;绺&#10;绻&#10;综&#10;绽&#10;绾&#10;绿&#10;缀&#10;缁&#10;缂&#10;缃&#10;缄&#10;缅&#10;缆&#10;缇&#10;缈&#10;缉&#10;缊&#10;缌&#10;缎&#10;缐&#10;缑&#10;缒&#10;缓&#10;缔&#10;缕&#10;编&#10;缗&#10;缘&#10;缙&#10;缚&#10;缛&#10;缜&#10;缝&#10;缞&#10;缟&#10;缠&#10;缡&#10;缢&#10;缣&#10;缤&#10;缥&#10;缦&#10;缧&#10;缨&#10;缩&#10;缪&#10;缫&#10;缬&#10;缭&#10;缮&#10;缯&#10;缰&#10;缱&#10;缲&#10;缳&#10;缴&#10;缵&#10;缶&#10;缸&#10;缹&#10;缺&#10;缽&#10;缾&#10;缿&#10;罂&#10;罃&#10;罄&#10;罅&#10;罇&#10;罈&#10;罉&#10;罊&#10;罋&#10;罌&#10;罍&#10;罎&#10;罏&#10;罐&#10;网&#10;罔&#10;罕&#10;罗&#10;罘&#10;罚&#10;罛&#10;罜&#10;罝&#10;罞&#10;罟&#10;罠&#10;罡&#10;罢&#10;罣&#10;罥&#10;罦&#10;罧&#10;罨&#10;罩&#10;罪&#10;罫&#10;罬&#10;罭&#10;置&#10;罰&#10;罱&#10;署&#10;罳&#10;罴&#10;罵&#10;罶&#10;罷&#10;罹&#10;罺&#10;罻&#10;罼&#10;罽&#10;罾&#10;罿&#10;羁&#10;羂&#10;羃&#10;羅&#10;羆&#10;羇&#10;羈&#10;羉&#10;羊&#10;羋&#10;羌&#10;羍&#10;美&#10;羑&#10;羒&#10;羓&#10;羔&#10;羕&#10;羖&#10;羗&#10;羙&#10;羚&#10;羛&#10;羜&#10;羝&#10;羞&#10;羟&#10;羠&#10;羡&#10;羢&#10;羣&#10;群&#10;羥&#10;羦&#10;羧&#10;羨&#10;義&#10;羬&#10;羭&#10;羯&#10;羰&#10;羱&#10;羲&#10;羳&#10;羴&#10;羵&#10;羶&#10;羷&#10;羸&#10;羹&#10;羺&#10;羼&#10;羽&#10;羾&#10;羿&#10;翀&#10;翁&#10;翂&#10;翃&#10;翄&#10;翅&#10;翇&#10;翈&#10;翊&#10;翋&#10;翌&#10;翍&#10;翎&#10;翏&#10;翐&#10;翑&#10;習&#10;翔&#10;翕&#10;翘&#10;翙&#10;翚&#10;翛&#10;翜&#10;翟&#10;翠&#10;翡&#10;翢&#10;翣&#10;翥&#10;翦&#10;翨&#10;翩&#10;翪&#10;翫&#10;翬&#10;翭&#10;翮&#10;翯&#10;翰&#10;翱&#10;翲&#10;翳&#10;翴&#10;翷&#10;翹&#10;翺&#10;翻&#10;翼&#10;翽&#10;翾&#10;翿&#10;耀&#10;老&#10;考&#10;耄&#10;者&#10;耆&#10;耇&#10;耋&#10;而&#10;耍&#10;耎&#10;耏&#10;耐&#10;耑&#10;耒&#10;耔&#10;耕&#10;耖&#10;耗&#10;耘&#10;耙&#10;耜&#10;耞&#10;耟&#10;耠&#10;耡&#10;耢&#10;耤&#10;耥&#10;耦&#10;耧&#10;耨&#10;耩&#10;耪&#10;耬&#10;耮&#10;耰&#10;耱&#10;耳&#10;耴&#10;耵&#10;耶&#10;耷&#10;耸&#10;耹&#10;耻&#10;耽&#10;耾&#10;耿&#10;聂&#10;聃&#10;聆&#10;聇&#10;聈&#10;聊&#10;聋&#10;职&#10;聍&#10;聏&#10;聑&#10;聒&#10;联&#10;聖&#10;聘&#10;聚&#10;聝&#10;聞&#10;聟&#10;聡&#10;聨&#10;聩&#10;聪&#10;聯&#10;聰&#10;聱&#10;聲&#10;聳&#10;聴&#10;聵&#10;聶&#10;職&#10;聹&#10;聽&#10;聾&#10;聿&#10;肂&#10;肃&#10;肄&#10;肅&#10;肆&#10;肇&#10;肉&#10;肋&#10;肌&#10;肎&#10;肏&#10;肐&#10;肒&#10;肓&#10;肕&#10;肖&#10;肘&#10;肙&#10;肚&#10;肛&#10;肜&#10;肝&#10;肟&#10;肠&#10;股&#10;肢&#10;肣&#10;肤&#10;肥&#10;肧&#10;肩&#10;肪&#10;肫&#10;肭&#10;肮&#10;肯&#10;肱&#10;育&#10;肴&#10;肵&#10;肷&#10;肸&#10;肹&#10;肺&#10;肼&#10;肽&#10;肾&#10;肿&#10;胀&#10;胁&#10;胂&#10;胃&#10;胄&#10;胅&#10;胆&#10;胇&#10;胈&#10;胉&#10;胊&#10;背&#10;胍&#10;胎&#10;胏&#10;胐&#10;胑&#10;胔&#10;胕&#10;胖&#10;胗&#10;胘&#10;胙&#10;胚&#10;胛&#10;胜&#10;胝&#10;胞&#10;胠&#10;胡&#10;胣&#10;胤&#10;胥&#10;胧&#10;胨&#10;胩&#10;胪&#10;胫&#10;胬&#10;胭&#10;胯&#10;胰&#10;胱&#10;胲&#10;胳&#10;胴&#10;胵&#10;胶&#10;胷&#10;胸&#10;胹&#10;胺&#10;胻&#10;胼&#10;能&#10;胾&#10;脀&#10;脁&#10;脂&#10;脃&#10;脅&#10;脆&#10;脇&#10;脈&#10;脉&#10;脊&#10;脍&#10;脎&#10;脏&#10;脐&#10;脑&#10;脒&#10;脓&#10;脔&#10;脕&#10;脖&#10;脗&#10;脘&#10;脙&#10;脚&#10;脛&#10;脞&#10;脟&#10;脡&#10;脣&#10;脤&#10;脥&#10;脧&#10;脩&#10;脫&#10;脬&#10;脭&#10;脯&#10;脰&#10;脱&#10;脲&#10;脳&#10;脶&#10;脷&#10;脸&#10;脹&#10;脽&#10;脾&#10;脿&#10;腃&#10;腄&#10;腆&#10;腇&#10;腈&#10;腊&#10;腋&#10;腌&#10;腍&#10;腎&#10;腏&#10;腐&#10;腑&#10;腒&#10;腓&#10;腔&#10;腕&#10;腖&#10;腘&#10;腙&#10;腚&#10;腛&#10;腜&#10;腞&#10;腠&#10;腢&#10;腤&#10;腥&#10;腦&#10;腧&#10;腨&#10;腩&#10;腫&#10;腭&#10;腮&#10;腯&#10;腰&#10;腱&#10;腲&#10;腳&#10;腴&#10;腶&#10;腷&#10;腸&#10;腹&#10;腺&#10;腻&#10;腼&#10;腽&#10;腾&#10;腿&#10;膀&#10;膂&#10;膃&#10;膆&#10;膇&#10;膈&#10;膉&#10;膊&#10;膋&#10;膌&#10;膍&#10;膏&#10;膑&#10;膕&#10;膘&#10;膙&#10;膚&#10;膛&#10;膜&#10;膝&#10;膞&#10;膟&#10;膠&#10;膢&#10;膣&#10;膥&#10;膦&#10;膨&#10;膩&#10;膫&#10;膬&#10;膮&#10;膰&#10;膱&#10;膲&#10;膳&#10;膴&#10;膵&#10;膷&#10;膹&#10;膺&#10;膻&#10;膽&#10;膾&#10;膿&#10;臀&#10;臂&#10;臃&#10;臄&#10;臅&#10;臆&#10;臇&#10;臈&#10;臉&#10;臊&#10;臋&#10;臌&#10;臍&#10;臏&#10;臐&#10;臑&#10;臒&#10;臓&#10;臕&#10;臗&#10;臘&#10;臙&#10;臚&#10;臛&#10;臜&#10;臝&#10;臞&#10;臟&#10;臠&#10;臡&#10;臢&#10;臣&#10;臥&#10;臦&#10;臧&#10;臨&#10;臩&#10;自&#10;臬&#10;臭&#10;臮&#10;臯&#10;臲&#10;至&#10;致&#10;臷&#10;臸&#10;臺&#10;臻&#10;臼&#10;臾&#10;臿&#10;舀&#10;舁&#10;舂&#10;舄&#10;舅&#10;舆&#10;與&#10;興&#10;舉&#10;舊&#10;舋&#10;舌&#10;舍&#10;舎&#10;舐&#10;舑&#10;舒&#10;舔&#10;舕&#10;舖&#10;舗&#10;舘&#10;舛&#10;舜&#10;舝&#10;舞&#10;舟&#10;舠&#10;舡&#10;舢&#10;舣&#10;舥&#10;舨&#10;舩&#10;航&#10;舫&#10;般&#10;舭&#10;舯&#10;舰&#10;舱&#10;舲&#10;舳&#10;舴&#10;舵&#10;舶&#10;舷&#10;舸&#10;船&#10;舺&#10;舻&#10;舼&#10;舽&#10;舾&#10;艀&#10;艂&#10;艄&#10;艅&#10;艇&#10;艉&#10;艋&#10;艎&#10;艏&#10;艐&#10;艑&#10;艒&#10;艓&#10;艔&#10;艕&#10;艘&#10;艙&#10;艚&#10;艛&#10;艟&#10;艤&#10;艦&#10;艨&#10;艫&#10;艮&#10;良&#10;艰&#10;艱&#10;色&#10;艳&#10;艴&#10;艵&#10;艶&#10;艷&#10;艸&#10;艹&#10;艺&#10;艼&#10;艽&#10;艾&#10;艿&#10;芀&#10;节&#10;芃&#10;芄&#10;芅&#10;芈&#10;芊&#10;芋&#10;芍&#10;芎&#10;芏&#10;芐&#10;芑&#10;芒&#10;芓&#10;芔&#10;芗&#10;芘&#10;芙&#10;芚&#10;芛&#10;芜&#10;芝&#10;芞&#10;芟&#10;芠&#10;芡&#10;芣&#10;芤&#10;芥&#10;芦&#10;芧&#10;芨&#10;芩&#10;芪&#10;芫&#10;芬&#10;芭&#10;芮&#10;芯&#10;芰&#10;花&#10;芲&#10;芳&#10;芴&#10;芵&#10;芷&#10;芸&#10;芹&#10;芺&#10;芻&#10;芼&#10;芽&#10;芾&#10;芿&#10;苀&#10;苁&#10;苄&#10;苅&#10;苇&#10;苈&#10;苉&#10;苊&#10;苋&#10;苌&#10;苍&#10;苎&#10;苏&#10;苑&#10;苒&#10;苓&#10;苔&#10;苕&#10;苖&#10;苗&#10;苘&#10;苙&#10;苛&#10;苜&#10;苝&#10;苞&#10;苟&#10;苠&#10;苡&#10;苣&#10;苤&#10;若&#10;苦&#10;苧&#10;苨&#10;苪&#10;苫&#10;苬&#10;苯&#10;英&#10;苲&#10;苳&#10;苴&#10;苵&#10;苶&#10;苷&#10;苹&#10;苺&#10;苻&#10;苼&#10;苾&#10;茀&#10;茁&#10;茂&#10;范&#10;茄&#10;茅&#10;茆&#10;茇&#10;茈&#10;茉&#10;茋&#10;茌&#10;茍&#10;茎&#10;茏&#10;茑&#10;茓&#10;茔&#10;茕&#10;茖&#10;茗&#10;茘&#10;茙&#10;茚&#10;茛&#10;茜&#10;茝&#10;茠&#10;茢&#10;茤&#10;茥&#10;茦&#10;茧&#10;茨&#10;茩&#10;茪&#10;茫&#10;茬&#10;茭&#10;茮&#10;茯&#10;茱&#10;茲&#10;茳&#10;茴&#10;茵&#10;茶&#10;茷&#10;茸&#10;茹&#10;茺&#10;茻&#10;茼&#10;茽&#10;茿&#10;荀&#10;荁&#10;荂&#10;荃&#10;荄&#10;荅&#10;荆&#10;荇&#10;草&#10;荊&#10;荍&#10;荎&#10;荏&#10;荐&#10;荑&#10;荒&#10;荓&#10;荔&#10;荖&#10;荘&#10;荙&#10;荚&#10;荛&#10;荜&#10;荞&#10;荟&#10;荠&#10;荡&#10;荣&#10;荤&#10;荥&#10;荦&#10;荧&#10;荨&#10;荩&#10;荪&#10;荫&#10;荬&#10;荭&#10;荮&#10;药&#10;荳&#10;荴&#10;荵&#10;荷&#10;荸&#10;荺&#10;荻&#10;荼&#10;荽&#10;荾&#10;莁&#10;莃&#10;莅&#10;莆&#10;莉&#10;莊&#10;莋&#10;莌&#10;莍&#10;莎&#10;莏&#10;莐&#10;莒&#10;莓&#10;莔&#10;莕&#10;莖&#10;莘&#10;莙&#10;莛&#10;莜&#10;莝&#10;莞&#10;莠&#10;莢&#10;莣&#10;莤&#10;莥&#10;莧&#10;莨&#10;莩&#10;莪&#10;莫&#10;莬&#10;莰&#10;莱&#10;莲&#10;莳&#10;莴&#10;莵&#10;莶&#10;获&#10;莸&#10;莹&#10;莺&#10;莼&#10;莽&#10;莿&#10;菀&#10;菁&#10;菂&#10;菅&#10;菆&#10;菇&#10;菈&#10;菉&#10;菊&#10;菋&#10;菌&#10;菍&#10;菎&#10;菏&#10;菑&#10;菓&#10;菔&#10;菕&#10;菖&#10;菘&#10;菙&#10;菜&#10;菝&#10;菞&#10;菟&#10;菠&#10;菡&#10;菣&#10;菤&#10;菥&#10;菧&#10;菨&#10;菩&#10;菪&#10;菫&#10;華&#10;菰&#10;菱&#10;菲&#10;菳&#10;菴&#10;菵&#10;菶&#10;菸&#10;菹&#10;菺&#10;菼&#10;菽&#10;菾&#10;菿&#10;萁&#10;萃&#10;萄&#10;萆&#10;萇&#10;萉&#10;萊&#10;萋&#10;萌&#10;萍&#10;萎&#10;萏&#10;萐&#10;萑&#10;萒&#10;萘&#10;萚&#10;萜&#10;萝&#10;萠&#10;萡&#10;萣&#10;萤&#10;营&#10;萦&#10;萧&#10;萨&#10;萩&#10;萬&#10;萭&#10;萯&#10;萰&#10;萱&#10;萲&#10;萳&#10;萴&#10;萵&#10;萷&#10;萸&#10;萹&#10;萺&#10;萼&#10;落&#10;萿&#10;葀&#10;葂&#10;葃&#10;葅&#10;葆&#10;葉&#10;葊&#10;葋&#10;葌&#10;葍&#10;葎&#10;葑&#10;葒&#10;葖&#10;著&#10;葙&#10;葚&#10;葛&#10;葜&#10;葝&#10;葞&#10;葟&#10;葡&#10;董&#10;葤&#10;葥&#10;葦&#10;葧&#10;葩&#10;葫&#10;葬&#10;葭&#10;葯&#10;葰&#10;葱&#10;葳&#10;葴&#10;葵&#10;葶&#10;葷&#10;葸&#10;葹&#10;葺&#10;葽&#10;蒂&#10;蒄&#10;蒆&#10;蒇&#10;蒈&#10;蒉&#10;蒋&#10;蒌&#10;蒍&#10;蒎&#10;蒏&#10;蒐&#10;蒓&#10;蒔&#10;蒗&#10;蒘&#10;蒙&#10;蒚&#10;蒛&#10;蒜&#10;蒝&#10;蒞&#10;蒟&#10;蒠&#10;蒡&#10;蒢&#10;蒤&#10;蒧&#10;蒨&#10;蒩&#10;蒪&#10;蒫&#10;蒬&#10;蒭&#10;蒮&#10;蒯&#10;蒱&#10;蒲&#10;蒴&#10;蒶&#10;蒸&#10;蒹&#10;蒺&#10;蒻&#10;蒼&#10;蒽&#10;蒾&#10;蒿&#10;蓀&#10;蓁&#10;蓂&#10;蓄&#10;蓆&#10;蓇&#10;蓉&#10;蓊&#10;蓋&#10;蓌&#10;蓍&#10;蓎&#10;蓏&#10;蓐&#10;蓑&#10;蓓&#10;蓖&#10;蓘&#10;蓚&#10;蓝&#10;蓟&#10;蓠&#10;蓢&#10;蓣&#10;蓥&#10;蓦&#10;蓧&#10;蓨&#10;蓩&#10;蓪&#10;蓫&#10;蓬&#10;蓭&#10;蓮&#10;蓯&#10;蓰&#10;蓱&#10;蓲&#10;蓳&#10;蓴&#10;蓶&#10;蓷&#10;蓹&#10;蓺&#10;蓻&#10;蓼&#10;蓽&#10;蓾&#10;蓿&#10;蔀&#10;蔂&#10;蔃&#10;蔄&#10;蔆&#10;蔇&#10;蔈&#10;蔉&#10;蔊&#10;蔌&#10;蔍&#10;蔎&#10;蔏&#10;蔑&#10;蔒&#10;蔓&#10;蔔&#10;蔕&#10;蔖&#10;蔗&#10;蔘&#10;蔚&#10;蔜&#10;蔝&#10;蔞&#10;蔟&#10;蔠&#10;蔡&#10;蔣&#10;蔤&#10;蔥&#10;蔦&#10;蔧&#10;蔨&#10;蔩&#10;蔪&#10;蔫&#10;蔬&#10;蔭&#10;蔮&#10;蔰&#10;蔱&#10;蔴&#10;蔵&#10;蔷&#10;蔸&#10;蔹&#10;蔺&#10;蔻&#10;蔼&#10;蔽&#10;蔾&#10;蔿&#10;蕀&#10;蕁&#10;蕃&#10;蕄&#10;蕅&#10;蕆&#10;蕇&#10;蕈&#10;蕉&#10;蕊&#10;蕋&#10;蕍&#10;蕎&#10;蕑&#10;蕒&#10;蕓&#10;蕕&#10;蕖&#10;蕗&#10;蕘&#10;蕙&#10;蕚&#10;蕛&#10;蕝&#10;蕞&#10;蕟&#10;蕠&#10;蕡&#10;蕢&#10;蕣&#10;蕤&#10;蕦&#10;蕧&#10;蕨&#10;蕩&#10;蕪&#10;蕫&#10;蕭&#10;蕮&#10;蕰&#10;蕱&#10;蕲&#10;蕴&#10;蕵&#10;蕷&#10;蕸&#10;蕹&#10;蕺&#10;蕻&#10;蕼&#10;蕾&#10;蕿&#10;薀&#10;薁&#10;薂&#10;薃&#10;薄&#10;薅&#10;薆&#10;薇&#10;薈&#10;薉&#10;薊&#10;薋&#10;薌&#10;薍&#10;薎&#10;薏&#10;薐&#10;薑&#10;薔&#10;薕&#10;薖&#10;薗&#10;薘&#10;薙&#10;薚&#10;薛&#10;薜&#10;薝&#10;薞&#10;薟&#10;薠&#10;薡&#10;薢&#10;薣&#10;薤&#10;薦&#10;薧&#10;薨&#10;薩&#10;薪&#10;薫&#10;薬&#10;薭&#10;薮&#10;薯&#10;薰&#10;薱&#10;薲&#10;薳&#10;薴&#10;薵&#10;薶&#10;薷&#10;薸&#10;薹&#10;薺&#10;薽&#10;薾&#10;薿&#10;藀&#10;藁&#10;藂&#10;藃&#10;藄&#10;藅&#10;藆&#10;藇&#10;藈&#10;藉&#10;藋&#10;藍&#10;藎&#10;藏&#10;藐&#10;藑&#10;藒&#10;藓&#10;藔&#10;藕&#10;藗&#10;藘&#10;藙&#10;藚&#10;藜&#10;藝&#10;藟&#10;藠&#10;藡&#10;藣&#10;藤&#10;藥&#10;藦&#10;藨&#10;藩&#10;藪&#10;藫&#10;藬&#10;藭&#10;藰&#10;藱&#10;藲&#10;藴&#10;藶&#10;藷&#10;藸&#10;藹&#10;藺&#10;藻&#10;藼&#10;藾&#10;藿&#10;蘀&#10;蘁&#10;蘂&#10;蘄&#10;蘅&#10;蘆&#10;蘇&#10;蘉&#10;蘊&#10;蘋&#10;蘌&#10;蘐&#10;蘑&#10;蘓&#10;蘖&#10;蘗&#10;蘘&#10;蘙&#10;蘚&#10;蘛&#10;蘜&#10;蘞&#10;蘟&#10;蘠&#10;蘡&#10;蘢&#10;蘣&#10;蘤&#10;蘥&#10;蘦&#10;蘧&#10;蘩&#10;蘪&#10;蘬&#10;蘭&#10;蘮&#10;蘱&#10;蘳&#10;蘴&#10;蘵&#10;蘶&#10;蘸&#10;蘹&#10;蘺&#10;蘻&#10;蘼&#10;蘾&#10;蘿&#10;虀&#10;虃&#10;虆&#10;虇&#10;虈&#10;虉&#10;虋&#10;虌&#10;虎&#10;虏&#10;虐&#10;虑&#10;虒&#10;虓&#10;虔&#10;處&#10;虖&#10;虙&#10;虚&#10;虛&#10;虜&#10;虞&#10;號&#10;虡&#10;虢&#10;虣&#10;虤&#10;虧&#10;虨&#10;虩&#10;虪&#10;虫&#10;虬&#10;虭&#10;虮&#10;虯&#10;虰&#10;虱&#10;虴&#10;虵&#10;虷&#10;虸&#10;虹&#10;虺&#10;虻&#10;虼&#10;虽&#10;虾&#10;虿&#10;蚀&#10;蚁&#10;蚂&#10;蚄&#10;蚅&#10;蚆&#10;蚇&#10;蚊&#10;蚋&#10;蚌&#10;蚍&#10;蚑&#10;蚓&#10;蚕&#10;蚖&#10;蚗&#10;蚘&#10;蚙&#10;蚚&#10;蚜&#10;蚝&#10;蚞&#10;蚡&#10;蚢&#10;蚣&#10;蚤&#10;蚥&#10;蚧&#10;蚨&#10;蚩&#10;蚪&#10;蚬&#10;蚯&#10;蚰&#10;蚱&#10;蚲&#10;蚳&#10;蚴&#10;蚵&#10;蚶&#10;蚷&#10;蚸&#10;蚹&#10;蚺&#10;蚻&#10;蚼&#10;蚿&#10;蛀&#10;蛁&#10;蛂&#10;蛃&#10;蛄&#10;蛅&#10;蛆&#10;蛇&#10;蛈&#10;蛉&#10;蛊&#10;蛋&#10;蛌&#10;蛍&#10;蛎&#10;蛏&#10;蛐&#10;蛑&#10;蛓&#10;蛔&#10;蛕&#10;蛖&#10;蛗&#10;蛘&#10;蛙&#10;蛚&#10;蛛&#10;蛜&#10;蛝&#10;蛞&#10;蛟&#10;蛢&#10;蛣&#10;蛤&#10;蛦&#10;蛩&#10;蛪&#10;蛫&#10;蛬&#10;蛭&#10;蛮&#10;蛯&#10;蛰&#10;蛱&#10;蛲&#10;蛳&#10;蛴&#10;蛵&#10;蛶&#10;蛷&#10;蛸&#10;蛹&#10;蛺&#10;蛻&#10;蛾&#10;蜀&#10;蜁&#10;蜂&#10;蜃&#10;蜄&#10;蜆&#10;蜇&#10;蜈&#10;蜉&#10;蜊&#10;蜋&#10;蜌&#10;蜍&#10;蜎&#10;蜐&#10;蜑&#10;蜒&#10;蜓&#10;蜕&#10;蜖&#10;蜗&#10;蜘&#10;蜙&#10;蜚&#10;蜛&#10;蜜&#10;蜞&#10;蜠&#10;蜡&#10;蜢&#10;蜣&#10;蜤&#10;蜥&#10;蜦&#10;蜧&#10;蜨&#10;蜩&#10;蜪&#10;蜬&#10;蜭&#10;蜮&#10;蜯&#10;蜰&#10;蜱&#10;蜲&#10;蜳&#10;蜴&#10;蜵&#10;蜷&#10;蜸&#10;蜺&#10;蜻&#10;蜼&#10;蜾&#10;蜿&#10;蝀&#10;蝁&#10;蝂&#10;蝃&#10;蝆&#10;蝇&#10;蝈&#10;蝉&#10;蝋&#10;蝌&#10;蝍&#10;蝎&#10;蝐&#10;蝑&#10;蝒&#10;蝓&#10;蝔&#10;蝕&#10;蝖&#10;蝗&#10;蝘&#10;蝙&#10;蝚&#10;蝛&#10;蝜&#10;蝝&#10;蝞&#10;蝟&#10;蝠&#10;蝡&#10;蝣&#10;蝤&#10;蝥&#10;蝦&#10;蝨&#10;蝪&#10;蝫&#10;蝬&#10;蝭&#10;蝮&#10;蝯&#10;蝰&#10;蝱&#10;蝲&#10;蝳&#10;蝴&#10;蝶&#10;蝷&#10;蝸&#10;蝹&#10;蝺&#10;蝻&#10;蝼&#10;蝽&#10;蝾&#10;蝿&#10;螁&#10;螂&#10;螃&#10;螄&#10;螅&#10;螇&#10;螈&#10;螋&#10;融&#10;螎&#10;螏&#10;螐&#10;螑&#10;螒&#10;螓&#10;螔&#10;螖&#10;螗&#10;螘&#10;螚&#10;螛&#10;螜&#10;螝&#10;螞&#10;螟&#10;螠&#10;螡&#10;螢&#10;螣&#10;螤&#10;螥&#10;螨&#10;螪&#10;螫&#10;螬&#10;螭&#10;螮&#10;螯&#10;螰&#10;螱&#10;螳&#10;螴&#10;螵&#10;螶&#10;螷&#10;螸&#10;螹&#10;螺&#10;螻&#10;螼&#10;螽&#10;螾&#10;螿&#10;蟀&#10;蟁&#10;蟂&#10;蟃&#10;蟄&#10;蟅&#10;蟆&#10;蟇&#10;蟈&#10;蟉&#10;蟊&#10;蟋&#10;蟌&#10;蟎&#10;蟏&#10;蟑&#10;蟒&#10;蟓&#10;蟔&#10;蟗&#10;蟘&#10;蟙&#10;蟛&#10;蟜&#10;蟞&#10;蟟&#10;蟠&#10;蟡&#10;蟢&#10;蟣&#10;蟤&#10;蟥&#10;蟦&#10;蟧&#10;蟨&#10;蟪&#10;蟫&#10;蟬&#10;蟭&#10;蟮&#10;蟯&#10;蟲&#10;蟳&#10;蟴&#10;蟶&#10;蟷&#10;蟹&#10;蟺&#10;蟻&#10;蟼&#10;蟾&#10;蟿&#10;蠀&#10;蠁&#10;蠂&#10;蠃&#10;蠄&#10;蠅&#10;蠆&#10;蠈&#10;蠉&#10;蠊&#10;蠋&#10;蠌&#10;蠍&#10;蠏&#10;蠐&#10;蠑&#10;蠓&#10;蠔&#10;蠕&#10;蠖&#10;蠗&#10;蠘&#10;蠙&#10;蠛&#10;蠜&#10;蠝&#10;蠟&#10;蠠&#10;蠡&#10;蠢&#10;蠣&#10;蠤&#10;蠥&#10;蠦&#10;蠨&#10;蠩&#10;蠪&#10;蠫&#10;蠬&#10;蠭&#10;蠮&#10;蠯&#10;蠰&#10;蠱&#10;蠲&#10;蠳&#10;蠵&#10;蠶&#10;蠷&#10;蠸&#10;蠹&#10;蠻&#10;蠼&#10;蠽&#10;蠾&#10;蠿&#10;血&#10;衁&#10;衂&#10;衃&#10;衄&#10;衅&#10;衆&#10;衇&#10;衈&#10;衊&#10;衋&#10;行&#10;衍&#10;衎&#10;衒&#10;術&#10;衔&#10;衕&#10;衖&#10;街&#10;衙&#10;衚&#10;衛&#10;衜&#10;衝&#10;衞&#10;衠&#10;衡&#10;衢&#10;衣&#10;补&#10;衧&#10;表&#10;衩&#10;衪&#10;衫&#10;衬&#10;衭&#10;衮&#10;衯&#10;衰&#10;衱&#10;衲&#10;衵&#10;衶&#10;衷&#10;衹&#10;衺&#10;衽&#10;衾&#10;衿&#10;袀&#10;袁&#10;袂&#10;袃&#10;袄&#10;袅&#10;袆&#10;袈&#10;袉&#10;袋&#10;袌&#10;袍&#10;袑&#10;袒&#10;袓&#10;袕&#10;袖&#10;袗&#10;袘&#10;袙&#10;袚&#10;袛&#10;袜&#10;袞&#10;袟&#10;袠&#10;袡&#10;袢&#10;袤&#10;袧&#10;袨&#10;袪&#10;被&#10;袬&#10;袭&#10;袯&#10;袰&#10;袱&#10;袲&#10;袴&#10;袵&#10;袶&#10;袷&#10;袸&#10;袹&#10;袺&#10;袼&#10;袽&#10;袾&#10;袿&#10;裀&#10;裁&#10;裂&#10;裃&#10;装&#10;裆&#10;裈&#10;裉&#10;裊&#10;裋&#10;裍&#10;裎&#10;裏&#10;裒&#10;裔&#10;裕&#10;裖&#10;裗&#10;裘&#10;裙&#10;裚&#10;裛&#10;補&#10;裝&#10;裞&#10;裟&#10;裠&#10;裡&#10;裢&#10;裣&#10;裤&#10;裥&#10;裧&#10;裨&#10;裬&#10;裮&#10;裯&#10;裰&#10;裱&#10;裲&#10;裳&#10;裴&#10;裵&#10;裶&#10;裷&#10;裸&#10;裹&#10;裺&#10;裻&#10;裼&#10;製&#10;裾&#10;裿&#10;褀&#10;褁&#10;褂&#10;褄&#10;褅&#10;褆&#10;複&#10;褊&#10;褋&#10;褌&#10;褍&#10;褎&#10;褐&#10;褑&#10;褒&#10;褓&#10;褔&#10;褕&#10;褖&#10;褗&#10;褘&#10;褙&#10;褚&#10;褛&#10;褞&#10;褟&#10;褡&#10;褢&#10;褥&#10;褦&#10;褧&#10;褩&#10;褪&#10;褫&#10;褭&#10;褮&#10;褯&#10;褰&#10;褱&#10;褲&#10;褳&#10;褴&#10;褵&#10;褶&#10;褷&#10;褸&#10;褻&#10;褼&#10;褽&#10;褾&#10;襁&#10;襂&#10;襃&#10;襄&#10;襆&#10;襇&#10;襋&#10;襌&#10;襏&#10;襐&#10;襒&#10;襓&#10;襕&#10;襖&#10;襗&#10;襘&#10;襚&#10;襛&#10;襜&#10;襝&#10;襞&#10;襟&#10;襠&#10;襡&#10;襢&#10;襣&#10;襤&#10;襦&#10;襩&#10;襪&#10;襫&#10;襬&#10;襭&#10;襮&#10;襯&#10;襲&#10;襳&#10;襴&#10;襶&#10;襷&#10;襹&#10;襺&#10;襻&#10;襾&#10;西&#10;要&#10;覂&#10;覃&#10;覅&#10;覆&#10;覇&#10;覈&#10;見&#10;覌&#10;覎&#10;規&#10;覓&#10;覕&#10;視&#10;覗&#10;覘&#10;覚&#10;覛&#10;覜&#10;覝&#10;覡&#10;覢&#10;覣&#10;覤&#10;覦&#10;覧&#10;覩&#10;親&#10;覬&#10;覭&#10;覮&#10;覯&#10;覲&#10;観&#10;覶&#10;覷&#10;覺&#10;覽&#10;覿&#10;觀&#10;见&#10;观&#10;觃&#10;规&#10;觅&#10;视&#10;觇&#10;览&#10;觉&#10;觊&#10;觋&#10;觌&#10;觎&#10;觏&#10;觐&#10;觑&#10;角&#10;觓&#10;觔&#10;觕&#10;觖&#10;觙&#10;觚&#10;觜&#10;觝&#10;觞&#10;觟&#10;觠&#10;觡&#10;觢&#10;解&#10;觤&#10;觥&#10;触&#10;觩&#10;觫&#10;觬&#10;觭&#10;觯&#10;觰&#10;觱&#10;觲&#10;觳&#10;觴&#10;觶&#10;觷&#10;觸&#10;觺&#10;觻&#10;觼&#10;觾&#10;觿&#10;言&#10;訁&#10;訂&#10;訃&#10;訄&#10;訇&#10;計&#10;訊&#10;訌&#10;討&#10;訏&#10;訐&#10;訑&#10;訒&#10;訓&#10;訔&#10;訕&#10;訖&#10;託&#10;記&#10;訚&#10;訛&#10;訝&#10;訞&#10;訟&#10;訢&#10;訣&#10;訥&#10;訧&#10;訩&#10;訪&#10;訬&#10;設&#10;訰&#10;許&#10;訳&#10;訴&#10;訶&#10;訹&#10;診&#10;註&#10;証&#10;訾&#10;訿&#10;詀&#10;詁&#10;詄&#10;詅&#10;詆&#10;詈&#10;詍&#10;詎&#10;詐&#10;詒&#10;詔&#10;評&#10;詖&#10;詗&#10;詘&#10;詙&#10;詛&#10;詝&#10;詞&#10;詟&#10;詠&#10;詡&#10;詢&#10;詣&#10;詥&#10;試&#10;詧&#10;詩&#10;詪&#10;詫&#10;詬&#10;詭&#10;詮&#10;詰&#10;話&#10;該&#10;詳&#10;詵&#10;詶&#10;詷&#10;詹&#10;詻&#10;詼&#10;詿&#10;誂&#10;誃&#10;誄&#10;誅&#10;誆&#10;誇&#10;誉&#10;誊&#10;誋&#10;誌&#10;認&#10;誑&#10;誒&#10;誓&#10;誕&#10;誖&#10;誘&#10;誙&#10;誚&#10;語&#10;誠&#10;誡&#10;誣&#10;誤&#10;誥&#10;誦&#10;誨&#10;說&#10;誫&#10;説&#10;読&#10;誰&#10;課&#10;誴&#10;誶&#10;誸&#10;誹&#10;誻&#10;誼&#10;誾&#10;調&#10;諀&#10;諂&#10;諄&#10;諅&#10;諆&#10;談&#10;諈&#10;諉&#10;請&#10;諌&#10;諍&#10;諏&#10;諐&#10;諑&#10;諒&#10;諓&#10;諔&#10;諕&#10;論&#10;諗&#10;諚&#10;諛&#10;諜&#10;諝&#10;諞&#10;諟&#10;諠&#10;諡&#10;諢&#10;諤&#10;諦&#10;諧&#10;諪&#10;諫&#10;諭&#10;諮&#10;諰&#10;諱&#10;諲&#10;諳&#10;諴&#10;諵&#10;諶&#10;諷&#10;諸&#10;諺&#10;諼&#10;諾&#10;謀&#10;謁&#10;謂&#10;謄&#10;謅&#10;謇&#10;謈&#10;謊&#10;謋&#10;謌&#10;謍&#10;謎&#10;謏&#10;謐&#10;謑&#10;謒&#10;謔&#10;謕&#10;謖&#10;謗&#10;謘&#10;謙&#10;謚&#10;講&#10;謜&#10;謝&#10;謞&#10;謠&#10;謡&#10;謢&#10;謣&#10;謤&#10;謥&#10;謦&#10;謧&#10;謨&#10;謩&#10;謪&#10;謫&#10;謬&#10;謯&#10;謰&#10;謱&#10;謳&#10;謵&#10;謷&#10;謹&#10;謼&#10;謾&#10;譀&#10;譁&#10;譅&#10;譆&#10;譇&#10;譈&#10;證&#10;譊&#10;譋&#10;譌&#10;譎&#10;譏&#10;譐&#10;譑&#10;譓&#10;譔&#10;譕&#10;譖&#10;識&#10;譙&#10;譚&#10;譛&#10;譜&#10;譝&#10;譞&#10;譟&#10;譠&#10;譣&#10;譥&#10;警&#10;譨&#10;譪&#10;譫&#10;譬&#10;譭&#10;譯&#10;議&#10;譲&#10;譳&#10;譴&#10;護&#10;譸&#10;譹&#10;譺&#10;譻&#10;譽&#10;譾&#10;譿&#10;讀&#10;讂&#10;讃&#10;讄&#10;讆&#10;變&#10;讋&#10;讌&#10;讎&#10;讐&#10;讒&#10;讓&#10;讔&#10;讕&#10;讖&#10;讘&#10;讙&#10;讚&#10;讜&#10;讞&#10;讟&#10;计&#10;订&#10;讣&#10;认&#10;讥&#10;讦&#10;讧&#10;讨&#10;让&#10;讪&#10;讫&#10;训&#10;议&#10;讯&#10;记&#10;讱&#10;讲&#10;讳&#10;讴&#10;讵&#10;讶&#10;讷&#10;许&#10;讹&#10;论&#10;讻&#10;讼&#10;讽&#10;设&#10;访&#10;诀&#10;证&#10;诂&#10;诃&#10;评&#10;诅&#10;识&#10;诇&#10;诈&#10;诉&#10;诊&#10;诋&#10;诌&#10;词&#10;诎&#10;诏&#10;诐&#10;译&#10;诒&#10;诓&#10;诔&#10;试&#10;诖&#10;诗&#10;诘&#10;诙&#10;诚&#10;诛&#10;诜&#10;话&#10;诞&#10;诟&#10;诠&#10;诡&#10;询&#10;诣&#10;诤&#10;该&#10;详&#10;诧&#10;诨&#10;诩&#10;诫&#10;诬&#10;语&#10;诮&#10;误&#10;诰&#10;诱&#10;诲&#10;诳&#10;说&#10;诵&#10;请&#10;诸&#10;诹&#10;诺&#10;读&#10;诼&#10;诽&#10;课&#10;诿&#10;谀&#10;谁&#10;谂&#10;调&#10;谄&#10;谅&#10;谆&#10;谇&#10;谈&#10;谊&#10;谋&#10;谌&#10;谍&#10;谎&#10;谏&#10;谐&#10;谑&#10;谒&#10;谓&#10;谔&#10;谕&#10;谖&#10;谗&#10;谙&#10;谚&#10;谛&#10;谜&#10;谝&#10;谞&#10;谟&#10;谠&#10;谡&#10;谢&#10;谣&#10;谤&#10;谥&#10;谦&#10;谧&#10;谨&#10;谩&#10;谪&#10;谫&#10;谬&#10;谭&#10;谮&#10;谯&#10;谰&#10;谱&#10;谲&#10;谳&#10;谴&#10;谵&#10;谶&#10;谷&#10;谹&#10;谻&#10;谼&#10;谽&#10;谾&#10;谿&#10;豁&#10;豃&#10;豅&#10;豆&#10;豇&#10;豈&#10;豉&#10;豊&#10;豋&#10;豌&#10;豍&#10;豎&#10;豏&#10;豐&#10;豔&#10;豕&#10;豗&#10;豚&#10;豜&#10;豝&#10;豟&#10;象&#10;豢&#10;豤&#10;豥&#10;豦&#10;豨&#10;豪&#10;豫&#10;豬&#10;豭&#10;豮&#10;豯&#10;豰&#10;豱&#10;豲&#10;豳&#10;豵&#10;豶&#10;豷&#10;豸&#10;豹&#10;豺&#10;豻&#10;豽&#10;豿&#10;貀&#10;貁&#10;貂&#10;貄&#10;貅&#10;貆&#10;貉&#10;貊&#10;貌&#10;貍&#10;貏&#10;貐&#10;貑&#10;貒&#10;貓&#10;貔&#10;貕&#10;貗&#10;貘&#10;貙&#10;貛&#10;貜&#10;貝&#10;貞&#10;負&#10;財&#10;貢&#10;貣&#10;貤&#10;貧&#10;貨&#10;販&#10;貪&#10;貫&#10;責&#10;貭&#10;貮&#10;貯&#10;貰&#10;貲&#10;貳&#10;貴&#10;貶&#10;買&#10;貸&#10;貺&#10;費&#10;貼&#10;貽&#10;貾&#10;貿&#10;賀&#10;賁&#10;賂&#10;賃&#10;賄&#10;賅&#10;資&#10;賈&#10;賉&#10;賊&#10;賌&#10;賎&#10;賑&#10;賒&#10;賓&#10;賔&#10;賕&#10;賙&#10;賚&#10;賛&#10;賜&#10;賞&#10;賟&#10;賠&#10;賡&#10;賢&#10;賣&#10;賤&#10;賥&#10;賦&#10;賧&#10;賨&#10;質&#10;賫&#10;賬&#10;賭&#10;賮&#10;賴&#10;賵&#10;賸&#10;賹&#10;賺&#10;賻&#10;購&#10;賽&#10;賾&#10;贄&#10;贅&#10;贆&#10;贇&#10;贈&#10;贊&#10;贋&#10;贌&#10;贍&#10;贏&#10;贐&#10;贓&#10;贔&#10;贕&#10;贖&#10;贗&#10;贙&#10;贛&#10;贜&#10;贝&#10;贞&#10;负&#10;贡&#10;财&#10;责&#10;贤&#10;败&#10;账&#10;货&#10;质&#10;贩&#10;贪&#10;贫&#10;贬&#10;购&#10;贮&#10;贯&#10;贰&#10;贱&#10;贲&#10;贳&#10;贴&#10;贵&#10;贶&#10;贷&#10;贸&#10;费&#10;贺&#10;贻&#10;贼&#10;贽&#10;贾&#10;贿&#10;赀&#10;赁&#10;赂&#10;赃&#10;资&#10;赅&#10;赆&#10;赇&#10;赈&#10;赉&#10;赊&#10;赋&#10;赌&#10;赍&#10;赎&#10;赏&#10;赐&#10;赑&#10;赒&#10;赓&#10;赔&#10;赕&#10;赖&#10;赗&#10;赘&#10;赙&#10;赚&#10;赛&#10;赜&#10;赝&#10;赞&#10;赟&#10;赠&#10;赡&#10;赢&#10;赣&#10;赤&#10;赦&#10;赧&#10;赨&#10;赩&#10;赪&#10;赫&#10;赬&#10;赭&#10;赮&#10;走&#10;赳&#10;赴&#10;赵&#10;赶&#10;起&#10;赸&#10;趀&#10;趁&#10;趂&#10;趄&#10;超&#10;越&#10;趋&#10;趌&#10;趍&#10;趎&#10;趏&#10;趐&#10;趑&#10;趓&#10;趔&#10;趕&#10;趖&#10;趙&#10;趜&#10;趟&#10;趠&#10;趡&#10;趣&#10;趥&#10;趧&#10;趨&#10;趪&#10;趫&#10;趬&#10;趭&#10;趮&#10;趯&#10;趱&#10;趲&#10;足&#10;趴&#10;趵&#10;趷&#10;趸&#10;趹&#10;趺&#10;趼&#10;趾&#10;趿&#10;跂&#10;跃&#10;跄&#10;跅&#10;跆&#10;跇&#10;跈&#10;跋&#10;跌&#10;跍&#10;跎&#10;跏&#10;跐&#10;跑&#10;跓&#10;跕&#10;跖&#10;跗&#10;跘&#10;跙&#10;跚&#10;跛&#10;跜&#10;距&#10;跞&#10;跟&#10;跠&#10;跡&#10;跢&#10;跣&#10;跤&#10;跥&#10;跦&#10;跧&#10;跨&#10;跩&#10;跪&#10;跫&#10;跬&#10;跮&#10;路&#10;跰&#10;跱&#10;跲&#10;跳&#10;跴&#10;践&#10;跶&#10;跷&#10;跸&#10;跹&#10;跺&#10;跻&#10;跼&#10;跽&#10;跾&#10;跿&#10;踂&#10;踃&#10;踅&#10;踆&#10;踇&#10;踉&#10;踊&#10;踌&#10;踍&#10;踎&#10;踏&#10;踐&#10;踑&#10;踒&#10;踓&#10;踔&#10;踕&#10;踖&#10;踘&#10;踙&#10;踛&#10;踝&#10;踞&#10;踟&#10;踠&#10;踡&#10;踢&#10;踣&#10;踤&#10;踥&#10;踦&#10;踧&#10;踩&#10;踪&#10;踫&#10;踬&#10;踮&#10;踯&#10;踰&#10;踱&#10;踳&#10;踴&#10;踵&#10;踶&#10;踸&#10;踹&#10;踺&#10;踼&#10;踽&#10;踾&#10;蹀&#10;蹁&#10;蹂&#10;蹄&#10;蹅&#10;蹇&#10;蹈&#10;蹉&#10;蹊&#10;蹋&#10;蹌&#10;蹍&#10;蹎&#10;蹏&#10;蹐&#10;蹑&#10;蹒&#10;蹓&#10;蹔&#10;蹕&#10;蹖&#10;蹗&#10;蹙&#10;蹚&#10;蹛&#10;蹜&#10;蹝&#10;蹞&#10;蹟&#10;蹠&#10;蹡&#10;蹢&#10;蹣&#10;蹤&#10;蹥&#10;蹦&#10;蹧&#10;蹩&#10;蹪&#10;蹬&#10;蹭&#10;蹯&#10;蹰&#10;蹲&#10;蹳&#10;蹴&#10;蹵&#10;蹶&#10;蹸&#10;蹺&#10;蹻&#10;蹼&#10;蹽&#10;蹾&#10;蹿&#10;躁&#10;躂&#10;躄&#10;躅&#10;躆&#10;躇&#10;躈&#10;躉&#10;躊&#10;躋&#10;躍&#10;躏&#10;躐&#10;躑&#10;躒&#10;躓&#10;躔&#10;躕&#10;躖&#10;躗&#10;躙&#10;躚&#10;躜&#10;躝&#10;躞&#10;躟&#10;躠&#10;躡&#10;躣&#10;躤&#10;躥&#10;躦&#10;躨&#10;躩&#10;躪&#10;身&#10;躬&#10;躭&#10;躯&#10;躰&#10;躲&#10;躳&#10;躶&#10;躺&#10;躽&#10;軀&#10;車&#10;軋&#10;軌&#10;軍&#10;軎&#10;軏&#10;軑&#10;軒&#10;軓&#10;軔&#10;軘&#10;軛&#10;軝&#10;軞&#10;軟&#10;転&#10;軤&#10;軥&#10;軦&#10;軧&#10;軨&#10;軫&#10;軬&#10;軮&#10;軯&#10;軱&#10;軲&#10;軵&#10;軶&#10;軷&#10;軸&#10;軹&#10;軺&#10;軻&#10;軼&#10;軽&#10;軾&#10;軿&#10;輀&#10;輁&#10;輂&#10;較&#10;輄&#10;輅&#10;輆&#10;輇&#10;輈&#10;載&#10;輊&#10;輋&#10;輌&#10;輐&#10;輑&#10;輒&#10;輓&#10;輔&#10;輕&#10;輖&#10;輗&#10;輘&#10;輚&#10;輛&#10;輜&#10;輝&#10;輞&#10;輟&#10;輠&#10;輣&#10;輤&#10;輥&#10;輦&#10;輩&#10;輪&#10;輬&#10;輭&#10;輮&#10;輯&#10;輲&#10;輳&#10;輴&#10;輵&#10;輶&#10;輷&#10;輸&#10;輹&#10;輻&#10;輾&#10;輿&#10;轀&#10;轂&#10;轃&#10;轄&#10;轅&#10;轆&#10;轇&#10;轈&#10;轉&#10;轍&#10;轎&#10;轏&#10;轐&#10;轑&#10;轒&#10;轓&#10;轔&#10;轕&#10;轖&#10;轗&#10;轘&#10;轙&#10;轚&#10;轛&#10;轝&#10;轞&#10;轟&#10;轠&#10;轡&#10;轢&#10;轤&#10;车&#10;轧&#10;轨&#10;轩&#10;轪&#10;轫&#10;转&#10;轭&#10;轮&#10;软&#10;轰&#10;轱&#10;轲&#10;轳&#10;轴&#10;轵&#10;轶&#10;轷&#10;轸&#10;轹&#10;轺&#10;轻&#10;轼&#10;载&#10;轾&#10;轿&#10;辀&#10;辁&#10;辂&#10;较&#10;辄&#10;辅&#10;辆&#10;辇&#10;辈&#10;辉&#10;辊&#10;辋&#10;辌&#10;辍&#10;辎&#10;辏&#10;辐&#10;辑&#10;辒&#10;输&#10;辔&#10;辕&#10;辖&#10;辗&#10;辘&#10;辙&#10;辚&#10;辛&#10;辜&#10;辞&#10;辟&#10;辠&#10;辢&#10;辣&#10;辥&#10;辦&#10;辧&#10;辨&#10;辩&#10;辫&#10;辭&#10;辮&#10;辯&#10;辰&#10;辱&#10;農&#10;辴&#10;辵&#10;边&#10;辺&#10;辻&#10;込&#10;辽&#10;达&#10;辿&#10;迁&#10;迂&#10;迄&#10;迅&#10;迆&#10;过&#10;迈&#10;迉&#10;迋&#10;迍&#10;迎&#10;运&#10;近&#10;迒&#10;迓&#10;返&#10;迕&#10;迖&#10;还&#10;这&#10;进&#10;远&#10;违&#10;连&#10;迟&#10;迡&#10;迢&#10;迣&#10;迤&#10;迥&#10;迦&#10;迨&#10;迩&#10;迪&#10;迫&#10;迭&#10;迮&#10;述&#10;迳&#10;迴&#10;迵&#10;迷&#10;迸&#10;迹&#10;迺&#10;迻&#10;追&#10;迾&#10;迿&#10;退&#10;送&#10;适&#10;逃&#10;逄&#10;逅&#10;逆&#10;逈&#10;选&#10;逊&#10;逋&#10;逌&#10;逍&#10;逎&#10;透&#10;逐&#10;逑&#10;递&#10;逓&#10;途&#10;逕&#10;逖&#10;逗&#10;這&#10;通&#10;逛&#10;逜&#10;逝&#10;逞&#10;速&#10;造&#10;逡&#10;逢&#10;連&#10;逤&#10;逦&#10;逨&#10;逩&#10;逭&#10;逮&#10;逯&#10;週&#10;進&#10;逴&#10;逵&#10;逶&#10;逸&#10;逹&#10;逺&#10;逻&#10;逼&#10;逾&#10;逿&#10;遁&#10;遂&#10;遄&#10;遅&#10;遆&#10;遇&#10;遊&#10;運&#10;遍&#10;過&#10;遏&#10;遐&#10;遑&#10;遒&#10;道&#10;達&#10;違&#10;遗&#10;遘&#10;遙&#10;遛&#10;遜&#10;遝&#10;遞&#10;遠&#10;遡&#10;遢&#10;遣&#10;遥&#10;遨&#10;適&#10;遭&#10;遮&#10;遯&#10;遰&#10;遲&#10;遳&#10;遴&#10;遵&#10;遶&#10;遷&#10;選&#10;遹&#10;遺&#10;遻&#10;遼&#10;遽&#10;遾&#10;避&#10;邀&#10;邁&#10;邂&#10;邃&#10;還&#10;邅&#10;邆&#10;邇&#10;邈&#10;邉&#10;邊&#10;邋&#10;邍&#10;邏&#10;邐&#10;邑&#10;邓&#10;邔&#10;邕&#10;邗&#10;邘&#10;邙&#10;邛&#10;邝&#10;邞&#10;邟&#10;邠&#10;邡&#10;邢&#10;那&#10;邥&#10;邦&#10;邧&#10;邨&#10;邪&#10;邬&#10;邮&#10;邯&#10;邰&#10;邱&#10;邲&#10;邳&#10;邴&#10;邵&#10;邶&#10;邸&#10;邹&#10;邺&#10;邻&#10;邽&#10;邾&#10;邿&#10;郁&#10;郃&#10;郄&#10;郅&#10;郇&#10;郈&#10;郊&#10;郋&#10;郎&#10;郏&#10;郐&#10;郑&#10;郓&#10;郔&#10;郕&#10;郖&#10;郗&#10;郘&#10;郙&#10;郚&#10;郛&#10;郜&#10;郝&#10;郞&#10;郟&#10;郠&#10;郡&#10;郢&#10;郣&#10;郤&#10;郥&#10;郦&#10;郧&#10;部&#10;郪&#10;郫&#10;郭&#10;郯&#10;郰&#10;郱&#10;郲&#10;郳&#10;郴&#10;郵&#10;郷&#10;郸&#10;郹&#10;郺&#10;郻&#10;郼&#10;都&#10;郾&#10;郿&#10;鄀&#10;鄁&#10;鄂&#10;鄃&#10;鄄&#10;鄅&#10;鄆&#10;鄇&#10;鄈&#10;鄉&#10;鄋&#10;鄌&#10;鄍&#10;鄎&#10;鄏&#10;鄐&#10;鄑&#10;鄒&#10;鄔&#10;鄖&#10;鄗&#10;鄘&#10;鄙&#10;鄚&#10;鄛&#10;鄜&#10;鄝&#10;鄞&#10;鄟&#10;鄠&#10;鄡&#10;鄢&#10;鄣&#10;鄤&#10;鄦&#10;鄧&#10;鄨&#10;鄩&#10;鄪&#10;鄫&#10;鄬&#10;鄭&#10;鄮&#10;鄯&#10;鄰&#10;鄱&#10;鄲&#10;鄳&#10;鄴&#10;鄵&#10;鄶&#10;鄸&#10;鄹&#10;鄺&#10;鄻&#10;鄾&#10;酀&#10;酁&#10;酂&#10;酃&#10;酄&#10;酅&#10;酆&#10;酇&#10;酈&#10;酉&#10;酊&#10;酋&#10;酌&#10;配&#10;酎&#10;酏&#10;酐&#10;酒&#10;酓&#10;酔&#10;酖&#10;酗&#10;酘&#10;酚&#10;酝&#10;酞&#10;酟&#10;酡&#10;酢&#10;酣&#10;酤&#10;酥&#10;酦&#10;酧&#10;酨&#10;酩&#10;酪&#10;酬&#10;酮&#10;酯&#10;酰&#10;酱&#10;酲&#10;酳&#10;酴&#10;酵&#10;酶&#10;酷&#10;酸&#10;酹&#10;酺&#10;酼&#10;酽&#10;酾&#10;酿&#10;醁&#10;醂&#10;醃&#10;醅&#10;醆&#10;醇&#10;醉&#10;醊&#10;醋&#10;醌&#10;醍&#10;醐&#10;醑&#10;醒&#10;醓&#10;醕&#10;醖&#10;醗&#10;醙&#10;醚&#10;醛&#10;醜&#10;醞&#10;醟&#10;醢&#10;醣&#10;醤&#10;醥&#10;醧&#10;醨&#10;醪&#10;醫&#10;醬&#10;醭&#10;醮&#10;醯&#10;醰&#10;醱&#10;醲&#10;醳&#10;醴&#10;醵&#10;醷&#10;醸&#10;醹&#10;醺&#10;醻&#10;醼&#10;醽&#10;醾&#10;醿&#10;釀&#10;釁&#10;釂&#10;釃&#10;釅&#10;釆&#10;采&#10;釈&#10;釉&#10;释&#10;釋&#10;里&#10;重&#10;野&#10;量&#10;釐&#10;金&#10;釓&#10;釔&#10;釕&#10;釗&#10;釘&#10;釙&#10;釚&#10;釜&#10;針&#10;釢&#10;釣&#10;釤&#10;釦&#10;釧&#10;釩&#10;釪&#10;釬&#10;釭&#10;釱&#10;釳&#10;釴&#10;釵&#10;釷&#10;釸&#10;釹&#10;釺&#10;釽&#10;釿&#10;鈀&#10;鈁&#10;鈃&#10;鈄&#10;鈆&#10;鈇&#10;鈈&#10;鈉&#10;鈊&#10;鈌&#10;鈍&#10;鈎&#10;鈏&#10;鈐&#10;鈑&#10;鈒&#10;鈔&#10;鈕&#10;鈖&#10;鈚&#10;鈞&#10;鈢&#10;鈣&#10;鈥&#10;鈦&#10;鈧&#10;鈫&#10;鈮&#10;鈰&#10;鈳&#10;鈴&#10;鈶&#10;鈷&#10;鈸&#10;鈹&#10;鈺&#10;鈽&#10;鈾&#10;鈿&#10;鉀&#10;鉄&#10;鉅&#10;鉆&#10;鉇&#10;鉈&#10;鉉&#10;鉊&#10;鉋&#10;鉌&#10;鉍&#10;鉏&#10;鉑&#10;鉒&#10;鉓&#10;鉕&#10;鉗&#10;鉚&#10;鉛&#10;鉞&#10;鉟&#10;鉠&#10;鉢&#10;鉤&#10;鉥&#10;鉦&#10;鉧&#10;鉬&#10;鉭&#10;鉮&#10;鉯&#10;鉱&#10;鉲&#10;鉴&#10;鉶&#10;鉷&#10;鉸&#10;鉹&#10;鉺&#10;鉻&#10;鉼&#10;鉾&#10;鉿&#10;銀&#10;銂&#10;銃&#10;銅&#10;銈&#10;銋&#10;銍&#10;銎&#10;銑&#10;銓&#10;銔&#10;銕&#10;銖&#10;銗&#10;銘&#10;銚&#10;銛&#10;銜&#10;銠&#10;銣&#10;銤&#10;銥&#10;銦&#10;銨&#10;銩&#10;銪&#10;銫&#10;銬&#10;銭&#10;銮&#10;銱&#10;銲&#10;銳&#10;銶&#10;銷&#10;銹&#10;銻&#10;銼&#10;銾&#10;鋀&#10;鋁&#10;鋂&#10;鋃&#10;鋄&#10;鋅&#10;鋆&#10;鋇&#10;鋈&#10;鋊&#10;鋋&#10;鋌&#10;鋏&#10;鋐&#10;鋒&#10;鋕&#10;鋗&#10;鋘&#10;鋙&#10;鋝&#10;鋟&#10;鋡&#10;鋤&#10;鋥&#10;鋦&#10;鋨&#10;鋩&#10;鋪&#10;鋭&#10;鋮&#10;鋯&#10;鋰&#10;鋱&#10;鋲&#10;鋳&#10;鋶&#10;鋸&#10;鋹&#10;鋺&#10;鋼&#10;錀&#10;錁&#10;錄&#10;錆&#10;錈&#10;錍&#10;錎&#10;錏&#10;錐&#10;錒&#10;錕&#10;錘&#10;錙&#10;錚&#10;錛&#10;錞&#10;錟&#10;錠&#10;錡&#10;錢&#10;錣&#10;錦&#10;錧&#10;錨&#10;錫&#10;錬&#10;錭&#10;錮&#10;錯&#10;録&#10;錳&#10;錵&#10;錶&#10;錸&#10;錻&#10;錼&#10;錾&#10;鍀&#10;鍁&#10;鍆&#10;鍇&#10;鍈&#10;鍉&#10;鍊&#10;鍋&#10;鍌&#10;鍍&#10;鍏&#10;鍐&#10;鍑&#10;鍔&#10;鍖&#10;鍘&#10;鍚&#10;鍛&#10;鍜&#10;鍝&#10;鍟&#10;鍠&#10;鍤&#10;鍥&#10;鍩&#10;鍪&#10;鍬&#10;鍭&#10;鍮&#10;鍰&#10;鍱&#10;鍳&#10;鍵&#10;鍶&#10;鍷&#10;鍺&#10;鍼&#10;鍾&#10;鎂&#10;鎃&#10;鎅&#10;鎉&#10;鎊&#10;鎌&#10;鎎&#10;鎏&#10;鎒&#10;鎓&#10;鎔&#10;鎖&#10;鎗&#10;鎘&#10;鎚&#10;鎛&#10;鎝&#10;鎞&#10;鎡&#10;鎢&#10;鎣&#10;鎦&#10;鎧&#10;鎩&#10;鎪&#10;鎬&#10;鎭&#10;鎮&#10;鎯&#10;鎰&#10;鎳&#10;鎵&#10;鎷&#10;鎸&#10;鎹&#10;鎻&#10;鏂&#10;鏃&#10;鏇&#10;鏈&#10;鏊&#10;鏌&#10;鏍&#10;鏏&#10;鏐&#10;鏑&#10;鏓&#10;鏖&#10;鏗&#10;鏘&#10;鏙&#10;鏚&#10;鏜&#10;鏝&#10;鏞&#10;鏟&#10;鏡&#10;鏢&#10;鏤&#10;鏦&#10;鏨&#10;鏬&#10;鏰&#10;鏳&#10;鏴&#10;鏵&#10;鏷&#10;鏹&#10;鏺&#10;鏻&#10;鏽&#10;鏾&#10;鐀&#10;鐃&#10;鐇&#10;鐈&#10;鐋&#10;鐍&#10;鐎&#10;鐏&#10;鐐&#10;鐓&#10;鐔&#10;鐕&#10;鐖&#10;鐘&#10;鐙&#10;鐚&#10;鐝&#10;鐠&#10;鐡&#10;鐤&#10;鐦&#10;鐧&#10;鐨&#10;鐫&#10;鐬&#10;鐭&#10;鐮&#10;鐯&#10;鐲&#10;鐳&#10;鐵&#10;鐶&#10;鐸&#10;鐺&#10;鐻&#10;鐽&#10;鐾&#10;鐿&#10;鑀&#10;鑁&#10;鑂&#10;鑄&#10;鑅&#10;鑊&#10;鑋&#10;鑌&#10;鑐&#10;鑑&#10;鑒&#10;鑔&#10;鑕&#10;鑚&#10;鑛&#10;鑞&#10;鑠&#10;鑢&#10;鑣&#10;鑤&#10;鑨&#10;鑪&#10;鑫&#10;鑭&#10;鑮&#10;鑯&#10;鑰&#10;鑱&#10;鑲&#10;鑴&#10;鑵&#10;鑷&#10;鑹&#10;鑼&#10;鑽&#10;鑾&#10;鑿&#10;钀&#10;钁&#10;钂&#10;钃&#10;钆&#10;钇&#10;针&#10;钉&#10;钊&#10;钋&#10;钌&#10;钍&#10;钎&#10;钏&#10;钐&#10;钒&#10;钓&#10;钔&#10;钕&#10;钖&#10;钗&#10;钘&#10;钙&#10;钚&#10;钛&#10;钜&#10;钝&#10;钞&#10;钟&#10;钠&#10;钡&#10;钢&#10;钣&#10;钤&#10;钥&#10;钦&#10;钧&#10;钨&#10;钩&#10;钪&#10;钫&#10;钬&#10;钭&#10;钮&#10;钯&#10;钰&#10;钱&#10;钲&#10;钳&#10;钴&#10;钵&#10;钷&#10;钹&#10;钺&#10;钻&#10;钼&#10;钽&#10;钾&#10;钿&#10;铀&#10;铁&#10;铂&#10;铃&#10;铄&#10;铅&#10;铆&#10;铈&#10;铉&#10;铊&#10;铋&#10;铌&#10;铍&#10;铎&#10;铏&#10;铐&#10;铑&#10;铒&#10;铕&#10;铖&#10;铗&#10;铘&#10;铙&#10;铚&#10;铛&#10;铜&#10;铝&#10;铞&#10;铟&#10;铠&#10;铡&#10;铢&#10;铣&#10;铤&#10;铥&#10;铧&#10;铨&#10;铩&#10;铪&#10;铫&#10;铬&#10;铭&#10;铮&#10;铯&#10;铰&#10;铱&#10;铲&#10;铳&#10;铴&#10;铵&#10;银&#10;铷&#10;铸&#10;铹&#10;铺&#10;铻&#10;铼&#10;铽&#10;链&#10;铿&#10;销&#10;锁&#10;锂&#10;锃&#10;锄&#10;锅&#10;锆&#10;锇&#10;锈&#10;锉&#10;锊&#10;锋&#10;锌&#10;锍&#10;锎&#10;锏&#10;锐&#10;锑&#10;锒&#10;锓&#10;锔&#10;锕&#10;锖&#10;锗&#10;锘&#10;错&#10;锚&#10;锛&#10;锜&#10;锝&#10;锞&#10;锟&#10;锡&#10;锢&#10;锣&#10;锤&#10;锥&#10;锦&#10;锧&#10;锨&#10;锩&#10;锪&#10;锫&#10;锬&#10;锭&#10;键&#10;锯&#10;锰&#10;锱&#10;锲&#10;锳&#10;锴&#10;锵&#10;锶&#10;锷&#10;锸&#10;锹&#10;锺&#10;锻&#10;锼&#10;锽&#10;锾&#10;锿&#10;镀&#10;镁&#10;镂&#10;镃&#10;镄&#10;镅&#10;镆&#10;镇&#10;镈&#10;镉&#10;镊&#10;镋&#10;镌&#10;镍&#10;镎&#10;镏&#10;镐&#10;镑&#10;镒&#10;镓&#10;镔&#10;镕&#10;镖&#10;镗&#10;镘&#10;镚&#10;镛&#10;镜&#10;镝&#10;镞&#10;镠&#10;镡&#10;镢&#10;镣&#10;镤&#10;镥&#10;镦&#10;镧&#10;镨&#10;镩&#10;镪&#10;镫&#10;镬&#10;镭&#10;镮&#10;镯&#10;镰&#10;镱&#10;镲&#10;镳&#10;镴&#10;镵&#10;镶&#10;長&#10;镺&#10;镻&#10;镼&#10;镽&#10;长&#10;門&#10;閂&#10;閃&#10;閆&#10;閇&#10;閈&#10;閉&#10;開&#10;閌&#10;閍&#10;閎&#10;閏&#10;閑&#10;閒&#10;間&#10;閔&#10;閘&#10;閜&#10;閞&#10;閟&#10;閡&#10;関&#10;閣&#10;閤&#10;閥&#10;閦&#10;閧&#10;閨&#10;閩&#10;閫&#10;閬&#10;閭&#10;閰&#10;閱&#10;閲&#10;閵&#10;閶&#10;閷&#10;閹&#10;閺&#10;閻&#10;閼&#10;閽&#10;閾&#10;閿&#10;闀&#10;闃&#10;闅&#10;闆&#10;闇&#10;闈&#10;闉&#10;闊&#10;闋&#10;闌&#10;闍&#10;闐&#10;闑&#10;闒&#10;闓&#10;闔&#10;闕&#10;闖&#10;闘&#10;闚&#10;闛&#10;關&#10;闞&#10;闟&#10;闠&#10;闡&#10;闢&#10;闤&#10;闥&#10;门&#10;闩&#10;闪&#10;闫&#10;闭&#10;问&#10;闯&#10;闰&#10;闱&#10;闲&#10;闳&#10;间&#10;闵&#10;闶&#10;闷&#10;闸&#10;闹&#10;闺&#10;闻&#10;闼&#10;闽&#10;闾&#10;闿&#10;阀&#10;阁&#10;阂&#10;阃&#10;阄&#10;阅&#10;阆&#10;阇&#10;阈&#10;阉&#10;阊&#10;阋&#10;阌&#10;阍&#10;阎&#10;阏&#10;阐&#10;阑&#10;阒&#10;阔&#10;阕&#10;阖&#10;阗&#10;阘&#10;阙&#10;阚&#10;阜&#10;阝&#10;阞&#10;队&#10;阠&#10;阡&#10;阢&#10;阤&#10;阨&#10;阪&#10;阬&#10;阭&#10;阮&#10;阯&#10;阰&#10;阱&#10;防&#10;阳&#10;阴&#10;阵&#10;阶&#10;阸&#10;阹&#10;阺&#10;阻&#10;阼&#10;阽&#10;阿&#10;陀&#10;陁&#10;陂&#10;附&#10;际&#10;陆&#10;陇&#10;陈&#10;陉&#10;陊&#10;陋&#10;陌&#10;降&#10;陎&#10;陏&#10;限&#10;陑&#10;陓&#10;陔&#10;陕&#10;陗&#10;陘&#10;陛&#10;陜&#10;陝&#10;陞&#10;陟&#10;陡&#10;院&#10;陣&#10;除&#10;陥&#10;陧&#10;陨&#10;险&#10;陪&#10;陫&#10;陬&#10;陭&#10;陰&#10;陲&#10;陳&#10;陴&#10;陵&#10;陶&#10;陷&#10;陸&#10;険&#10;陻&#10;陼&#10;陽&#10;陾&#10;隃&#10;隄&#10;隅&#10;隆&#10;隇&#10;隈&#10;隉&#10;隊&#10;隋&#10;隍&#10;階&#10;随&#10;隐&#10;隑&#10;隒&#10;隓&#10;隔&#10;隕&#10;隗&#10;隘&#10;隙&#10;際&#10;障&#10;隞&#10;隠&#10;隣&#10;隤&#10;隧&#10;隨&#10;隩&#10;險&#10;隮&#10;隰&#10;隱&#10;隲&#10;隳&#10;隴&#10;隶&#10;隷&#10;隸&#10;隹&#10;隺&#10;隻&#10;隼&#10;隽&#10;难&#10;隿&#10;雀&#10;雁&#10;雂&#10;雄&#10;雅&#10;集&#10;雇&#10;雈&#10;雉&#10;雊&#10;雋&#10;雌&#10;雍&#10;雎&#10;雏&#10;雑&#10;雒&#10;雓&#10;雔&#10;雕&#10;雖&#10;雗&#10;雘&#10;雙&#10;雚&#10;雛&#10;雜&#10;雝&#10;雞&#10;雟&#10;雠&#10;離&#10;難&#10;雨&#10;雩&#10;雪&#10;雫&#10;雯&#10;雰&#10;雱&#10;雲&#10;雳&#10;零&#10;雷&#10;雹&#10;雺&#10;電&#10;雽&#10;雾&#10;雿&#10;需&#10;霁&#10;霂&#10;霄&#10;霅&#10;霆&#10;震&#10;霈&#10;霉&#10;霊&#10;霋&#10;霍&#10;霎&#10;霏&#10;霐&#10;霑&#10;霒&#10;霓&#10;霖&#10;霙&#10;霜&#10;霞&#10;霠&#10;霢&#10;霣&#10;霤&#10;霧&#10;霨&#10;霩&#10;霪&#10;霫&#10;霬&#10;霭&#10;霮&#10;霰&#10;露&#10;霵&#10;霶&#10;霸&#10;霹&#10;霽&#10;霾&#10;霿&#10;靁&#10;靂&#10;靃&#10;靄&#10;靆&#10;靈&#10;靉&#10;靑&#10;青&#10;靓&#10;靖&#10;静&#10;靚&#10;靛&#10;靜&#10;非&#10;靠&#10;靡&#10;面&#10;靥&#10;靦&#10;靨&#10;革&#10;靪&#10;靫&#10;靬&#10;靭&#10;靮&#10;靰&#10;靱&#10;靲&#10;靳&#10;靴&#10;靶&#10;靷&#10;靸&#10;靺&#10;靻&#10;靼&#10;靽&#10;靾&#10;靿&#10;鞀&#10;鞁&#10;鞂&#10;鞃&#10;鞄&#10;鞅&#10;鞆&#10;鞈&#10;鞊&#10;鞋&#10;鞌&#10;鞍&#10;鞎&#10;鞏&#10;鞑&#10;鞒&#10;鞔&#10;鞗&#10;鞘&#10;鞙&#10;鞚&#10;鞜&#10;鞞&#10;鞠&#10;鞡&#10;鞣&#10;鞤&#10;鞥&#10;鞦&#10;鞧&#10;鞨&#10;鞪&#10;鞫&#10;鞬&#10;鞭&#10;鞮&#10;鞯&#10;鞲&#10;鞳&#10;鞴&#10;鞵&#10;鞶&#10;鞷&#10;鞹&#10;鞻&#10;鞽&#10;鞾&#10;鞿&#10;韁&#10;韂&#10;韃&#10;韄&#10;韅&#10;韆&#10;韇&#10;韉&#10;韋&#10;韌&#10;韍&#10;韎&#10;韏&#10;韐&#10;韑&#10;韓&#10;韔&#10;韕&#10;韗&#10;韙&#10;韜&#10;韝&#10;韞&#10;韟&#10;韠&#10;韡&#10;韣&#10;韥&#10;韦&#10;韧&#10;韨&#10;韩&#10;韪&#10;韫&#10;韬&#10;韭&#10;韮&#10;韰&#10;韱&#10;音&#10;韵&#10;韶&#10;韹&#10;韺&#10;韻&#10;韽&#10;韾&#10;響&#10;頁&#10;頂&#10;頃&#10;頄&#10;項&#10;順&#10;頇&#10;須&#10;頊&#10;頌&#10;頍&#10;頎&#10;頏&#10;預&#10;頑&#10;頒&#10;頓&#10;頔&#10;頖&#10;頗&#10;領&#10;頚&#10;頜&#10;頝&#10;頞&#10;頠&#10;頡&#10;頤&#10;頦&#10;頨&#10;頩&#10;頫&#10;頬&#10;頭&#10;頯&#10;頰&#10;頲&#10;頴&#10;頵&#10;頷&#10;頸&#10;頹&#10;頻&#10;頼&#10;頽&#10;顁&#10;顄&#10;顅&#10;顆&#10;顇&#10;顈&#10;顉&#10;顊&#10;顋&#10;題&#10;額&#10;顎&#10;顏&#10;顐&#10;顑&#10;顒&#10;顓&#10;顔&#10;顕&#10;顗&#10;願&#10;顙&#10;顛&#10;顜&#10;顝&#10;類&#10;顟&#10;顠&#10;顢&#10;顣&#10;顤&#10;顥&#10;顦&#10;顧&#10;顩&#10;顪&#10;顫&#10;顯&#10;顰&#10;顱&#10;顲&#10;顳&#10;顴&#10;页&#10;顶&#10;顷&#10;顸&#10;项&#10;顺&#10;须&#10;顼&#10;顽&#10;顾&#10;顿&#10;颀&#10;颁&#10;颂&#10;颃&#10;预&#10;颅&#10;领&#10;颇&#10;颈&#10;颉&#10;颊&#10;颋&#10;颌&#10;颍&#10;颎&#10;颏&#10;颐&#10;频&#10;颓&#10;颔&#10;颖&#10;颗&#10;题&#10;颙&#10;颚&#10;颛&#10;颜&#10;额&#10;颞&#10;颟&#10;颠&#10;颡&#10;颢&#10;颤&#10;颥&#10;颦&#10;颧&#10;風&#10;颬&#10;颭&#10;颮&#10;颯&#10;颱&#10;颲&#10;颳&#10;颶&#10;颸&#10;颺&#10;颻&#10;颼&#10;颽&#10;颾&#10;颿&#10;飁&#10;飂&#10;飄&#10;飆&#10;飈&#10;飉&#10;飋&#10;飌&#10;风&#10;飏&#10;飐&#10;飑&#10;飒&#10;飓&#10;飔&#10;飕&#10;飗&#10;飘&#10;飙&#10;飛&#10;飜&#10;飞&#10;食&#10;飡&#10;飢&#10;飣&#10;飥&#10;飧&#10;飨&#10;飩&#10;飪&#10;飫&#10;飬&#10;飭&#10;飮&#10;飯&#10;飱&#10;飲&#10;飴&#10;飶&#10;飺&#10;飼&#10;飽&#10;飾&#10;飿&#10;餀&#10;餂&#10;餃&#10;餄&#10;餅&#10;餈&#10;餉&#10;養&#10;餌&#10;餍&#10;餎&#10;餏&#10;餐&#10;餑&#10;餒&#10;餓&#10;餔&#10;餕&#10;餖&#10;餗&#10;餘&#10;餚&#10;餛&#10;餜&#10;餝&#10;餞&#10;餟&#10;餠&#10;餡&#10;餤&#10;餥&#10;餧&#10;館&#10;餪&#10;餫&#10;餬&#10;餭&#10;餮&#10;餯&#10;餰&#10;餱&#10;餲&#10;餳&#10;餵&#10;餷&#10;餹&#10;餺&#10;餻&#10;餼&#10;餽&#10;餾&#10;餿&#10;饁&#10;饂&#10;饃&#10;饅&#10;饇&#10;饈&#10;饉&#10;饊&#10;饋&#10;饌&#10;饍&#10;饎&#10;饐&#10;饑&#10;饒&#10;饔&#10;饕&#10;饗&#10;饘&#10;饙&#10;饛&#10;饜&#10;饞&#10;饟&#10;饡&#10;饢&#10;饥&#10;饧&#10;饨&#10;饩&#10;饪&#10;饫&#10;饬&#10;饭&#10;饮&#10;饯&#10;饰&#10;饱&#10;饲&#10;饳&#10;饴&#10;饵&#10;饶&#10;饷&#10;饸&#10;饹&#10;饺&#10;饻&#10;饼&#10;饽&#10;饿&#10;馁&#10;馃&#10;馄&#10;馅&#10;馆&#10;馇&#10;馈&#10;馉&#10;馊&#10;馋&#10;馌&#10;馍&#10;馏&#10;馐&#10;馑&#10;馒&#10;馓&#10;馔&#10;馕&#10;首&#10;馗&#10;馘&#10;香&#10;馛&#10;馝&#10;馞&#10;馣&#10;馥&#10;馦&#10;馧&#10;馨&#10;馬&#10;馭&#10;馮&#10;馯&#10;馰&#10;馱&#10;馲&#10;馳&#10;馴&#10;馵&#10;馹&#10;馺&#10;馻&#10;馼&#10;馽&#10;駁&#10;駂&#10;駃&#10;駄&#10;駅&#10;駆&#10;駈&#10;駉&#10;駍&#10;駎&#10;駏&#10;駐&#10;駑&#10;駒&#10;駓&#10;駔&#10;駕&#10;駖&#10;駘&#10;駙&#10;駛&#10;駜&#10;駝&#10;駟&#10;駡&#10;駢&#10;駣&#10;駤&#10;駥&#10;駩&#10;駪&#10;駬&#10;駭&#10;駮&#10;駰&#10;駱&#10;駴&#10;駶&#10;駷&#10;駸&#10;駹&#10;駺&#10;駻&#10;駼&#10;駽&#10;駾&#10;駿&#10;騁&#10;騂&#10;騃&#10;騄&#10;騅&#10;騇&#10;騉&#10;騊&#10;騋&#10;騌&#10;騍&#10;騎&#10;騏&#10;騑&#10;騒&#10;験&#10;騕&#10;騖&#10;騙&#10;騚&#10;騛&#10;騜&#10;騝&#10;騞&#10;騠&#10;騢&#10;騣&#10;騤&#10;騥&#10;騧&#10;騨&#10;騩&#10;騪&#10;騫&#10;騬&#10;騭&#10;騮&#10;騰&#10;騱&#10;騲&#10;騴&#10;騵&#10;騶&#10;騷&#10;騸&#10;騹&#10;騺&#10;騽&#10;騾&#10;驀&#10;驁&#10;驂&#10;驃&#10;驄&#10;驅&#10;驆&#10;驈&#10;驉&#10;驊&#10;驌&#10;驍&#10;驎&#10;驏&#10;驒&#10;驓&#10;驔&#10;驕&#10;驖&#10;驗&#10;驚&#10;驛&#10;驞&#10;驟&#10;驠&#10;驢&#10;驤&#10;驥&#10;驦&#10;驨&#10;驩&#10;驪&#10;驫&#10;马&#10;驭&#10;驮&#10;驯&#10;驰&#10;驱&#10;驲&#10;驳&#10;驴&#10;驵&#10;驶&#10;驷&#10;驸&#10;驹&#10;驺&#10;驻&#10;驼&#10;驽&#10;驾&#10;驿&#10;骀&#10;骁&#10;骂&#10;骃&#10;骄&#10;骅&#10;骆&#10;骇&#10;骈&#10;骉&#10;骊&#10;骋&#10;验&#10;骍&#10;骎&#10;骏&#10;骐&#10;骑&#10;骒&#10;骓&#10;骕&#10;骖&#10;骗&#10;骘&#10;骙&#10;骚&#10;骛&#10;骜&#10;骝&#10;骞&#10;骟&#10;骠&#10;骡&#10;骢&#10;骣&#10;骤&#10;骥&#10;骦&#10;骧&#10;骨&#10;骫&#10;骭&#10;骯&#10;骰&#10;骱&#10;骴&#10;骶&#10;骷&#10;骸&#10;骹&#10;骺&#10;骼&#10;骽&#10;骾&#10;骿&#10;髀&#10;髁&#10;髂&#10;髃&#10;髄&#10;髅&#10;髆&#10;髇&#10;髈&#10;髊&#10;髋&#10;髌&#10;髍&#10;髎&#10;髏&#10;髐&#10;髑&#10;髒&#10;髓&#10;體&#10;髕&#10;髖&#10;高&#10;髙&#10;髟&#10;髡&#10;髢&#10;髣&#10;髥&#10;髦&#10;髧&#10;髪&#10;髫&#10;髬&#10;髭&#10;髮&#10;髯&#10;髲&#10;髳&#10;髴&#10;髶&#10;髷&#10;髹&#10;髺&#10;髻&#10;髼&#10;髽&#10;髾&#10;鬀&#10;鬁&#10;鬃&#10;鬄&#10;鬅&#10;鬆&#10;鬈&#10;鬉&#10;鬊&#10;鬋&#10;鬌&#10;鬍&#10;鬎&#10;鬏&#10;鬐&#10;鬒&#10;鬓&#10;鬕&#10;鬖&#10;鬗&#10;鬘&#10;鬙&#10;鬚&#10;鬞&#10;鬟&#10;鬠&#10;鬢&#10;鬣&#10;鬤&#10;鬥&#10;鬧&#10;鬨&#10;鬩&#10;鬪&#10;鬫&#10;鬬&#10;鬮&#10;鬯&#10;鬱&#10;鬲&#10;鬳&#10;鬵&#10;鬶&#10;鬷&#10;鬹&#10;鬺&#10;鬻&#10;鬼&#10;鬾&#10;鬿&#10;魁&#10;魂&#10;魃&#10;魄&#10;魅&#10;魆&#10;魇&#10;魈&#10;魉&#10;魊&#10;魋&#10;魌&#10;魍&#10;魎&#10;魏&#10;魑&#10;魔&#10;魕&#10;魖&#10;魘&#10;魚&#10;魛&#10;魞&#10;魟&#10;魠&#10;魡&#10;魣&#10;魦&#10;魧&#10;魨&#10;魩&#10;魮&#10;魯&#10;魱&#10;魴&#10;魵&#10;魶&#10;魷&#10;魻&#10;魼&#10;魾&#10;鮀&#10;鮁&#10;鮂&#10;鮃&#10;鮄&#10;鮅&#10;鮆&#10;鮇&#10;鮊&#10;鮋&#10;鮍&#10;鮎&#10;鮐&#10;鮑&#10;鮒&#10;鮓&#10;鮗&#10;鮚&#10;鮛&#10;鮜&#10;鮝&#10;鮞&#10;鮟&#10;鮠&#10;鮡&#10;鮣&#10;鮤&#10;鮥&#10;鮦&#10;鮨&#10;鮪&#10;鮫&#10;鮭&#10;鮮&#10;鮰&#10;鮵&#10;鮸&#10;鮹&#10;鮻&#10;鮿&#10;鯀&#10;鯁&#10;鯃&#10;鯆&#10;鯇&#10;鯈&#10;鯉&#10;鯊&#10;鯏&#10;鯒&#10;鯓&#10;鯔&#10;鯕&#10;鯖&#10;鯗&#10;鯙&#10;鯛&#10;鯝&#10;鯞&#10;鯠&#10;鯡&#10;鯢&#10;鯤&#10;鯦&#10;鯧&#10;鯨&#10;鯪&#10;鯫&#10;鯬&#10;鯭&#10;鯮&#10;鯰&#10;鯱&#10;鯶&#10;鯷&#10;鯸&#10;鯻&#10;鯽&#10;鯿&#10;鰂&#10;鰃&#10;鰅&#10;鰆&#10;鰈&#10;鰉&#10;鰋&#10;鰌&#10;鰍&#10;鰏&#10;鰐&#10;鰒&#10;鰓&#10;鰕&#10;鰗&#10;鰛&#10;鰜&#10;鰝&#10;鰟&#10;鰣&#10;鰤&#10;鰥&#10;鰧&#10;鰨&#10;鰩&#10;鰫&#10;鰬&#10;鰭&#10;鰮&#10;鰯&#10;鰰&#10;鰱&#10;鰲&#10;鰳&#10;鰴&#10;鰶&#10;鰷&#10;鰹&#10;鰺&#10;鰻&#10;鰼&#10;鰾&#10;鰿&#10;鱀&#10;鱁&#10;鱂&#10;鱄&#10;鱅&#10;鱆&#10;鱇&#10;鱈&#10;鱉&#10;鱊&#10;鱋&#10;鱍&#10;鱐&#10;鱒&#10;鱓&#10;鱔&#10;鱕&#10;鱖&#10;鱗&#10;鱘&#10;鱚&#10;鱝&#10;鱞&#10;鱟&#10;鱠&#10;鱢&#10;鱣&#10;鱥&#10;鱦&#10;鱧&#10;鱨&#10;鱬&#10;鱭&#10;鱮&#10;鱰&#10;鱲&#10;鱳&#10;鱴&#10;鱵&#10;鱷&#10;鱸&#10;鱹&#10;鱺&#10;鱻&#10;鱼&#10;鱽&#10;鱾&#10;鱿&#10;鲀&#10;鲁&#10;鲂&#10;鲃&#10;鲅&#10;鲆&#10;鲇&#10;鲈&#10;鲉&#10;鲊&#10;鲋&#10;鲌&#10;鲍&#10;鲎&#10;鲏&#10;鲐&#10;鲑&#10;鲒&#10;鲔&#10;鲕&#10;鲖&#10;鲗&#10;鲘&#10;鲙&#10;鲚&#10;鲛&#10;鲜&#10;鲝&#10;鲞&#10;鲟&#10;鲠&#10;鲡&#10;鲢&#10;鲣&#10;鲤&#10;鲥&#10;鲦&#10;鲧&#10;鲨&#10;鲩&#10;鲪&#10;鲫&#10;鲬&#10;鲭&#10;鲮&#10;鲯&#10;鲰&#10;鲱&#10;鲲&#10;鲳&#10;鲴&#10;鲵&#10;鲷&#10;鲸&#10;鲹&#10;鲺&#10;鲻&#10;鲼&#10;鲽&#10;鲾&#10;鲿&#10;鳀&#10;鳁&#10;鳂&#10;鳃&#10;鳄&#10;鳅&#10;鳇&#10;鳈&#10;鳉&#10;鳊&#10;鳌&#10;鳍&#10;鳎&#10;鳏&#10;鳐&#10;鳑&#10;鳒&#10;鳓&#10;鳔&#10;鳕&#10;鳖&#10;鳗&#10;鳘&#10;鳙&#10;鳚&#10;鳛&#10;鳜&#10;鳝&#10;鳞&#10;鳟&#10;鳠&#10;鳡&#10;鳢&#10;鳣&#10;鳤&#10;鳥&#10;鳦&#10;鳧&#10;鳩&#10;鳪&#10;鳬&#10;鳭&#10;鳯&#10;鳰&#10;鳱&#10;鳲&#10;鳳&#10;鳴&#10;鳵&#10;鳶&#10;鳷&#10;鳹&#10;鳺&#10;鳻&#10;鳼&#10;鳽&#10;鳾&#10;鳿&#10;鴀&#10;鴃&#10;鴅&#10;鴆&#10;鴇&#10;鴈&#10;鴉&#10;鴎&#10;鴐&#10;鴒&#10;鴓&#10;鴔&#10;鴕&#10;鴗&#10;鴘&#10;鴛&#10;鴝&#10;鴞&#10;鴟&#10;鴠&#10;鴡&#10;鴢&#10;鴣&#10;鴥&#10;鴦&#10;鴨&#10;鴩&#10;鴫&#10;鴮&#10;鴯&#10;鴰&#10;鴱&#10;鴳&#10;鴴&#10;鴶&#10;鴷&#10;鴸&#10;鴻&#10;鴽&#10;鴾&#10;鴿&#10;鵀&#10;鵁&#10;鵂&#10;鵃&#10;鵄&#10;鵅&#10;鵊&#10;鵋&#10;鵌&#10;鵎&#10;鵏&#10;鵐&#10;鵑&#10;鵒&#10;鵓&#10;鵔&#10;鵖&#10;鵗&#10;鵙&#10;鵛&#10;鵜&#10;鵝&#10;鵞&#10;鵟&#10;鵠&#10;鵡&#10;鵧&#10;鵩&#10;鵪&#10;鵫&#10;鵬&#10;鵮&#10;鵯&#10;鵰&#10;鵱&#10;鵲&#10;鵳&#10;鵴&#10;鵵&#10;鵷&#10;鵸&#10;鵹&#10;鵺&#10;鵻&#10;鵼&#10;鵽&#10;鵾&#10;鶀&#10;鶁&#10;鶂&#10;鶄&#10;鶅&#10;鶆&#10;鶇&#10;鶈&#10;鶉&#10;鶊&#10;鶋&#10;鶌&#10;鶏&#10;鶐&#10;鶒&#10;鶓&#10;鶔&#10;鶖&#10;鶗&#10;鶘&#10;鶙&#10;鶚&#10;鶛&#10;鶜&#10;鶝&#10;鶞&#10;鶟&#10;鶠&#10;鶡&#10;鶢&#10;鶣&#10;鶤&#10;鶥&#10;鶨&#10;鶩&#10;鶪&#10;鶬&#10;鶭&#10;鶯&#10;鶱&#10;鶲&#10;鶴&#10;鶵&#10;鶶&#10;鶷&#10;鶹&#10;鶺&#10;鶻&#10;鶼&#10;鶾&#10;鶿&#10;鷀&#10;鷁&#10;鷂&#10;鷃&#10;鷄&#10;鷅&#10;鷇&#10;鷈&#10;鷉&#10;鷊&#10;鷋&#10;鷎&#10;鷏&#10;鷐&#10;鷑&#10;鷒&#10;鷓&#10;鷕&#10;鷖&#10;鷗&#10;鷘&#10;鷙&#10;鷚&#10;鷛&#10;鷜&#10;鷞&#10;鷟&#10;鷡&#10;鷢&#10;鷣&#10;鷤&#10;鷥&#10;鷦&#10;鷩&#10;鷫&#10;鷮&#10;鷯&#10;鷰&#10;鷲&#10;鷳&#10;鷵&#10;鷶&#10;鷷&#10;鷸&#10;鷹&#10;鷺&#10;鷻&#10;鷽&#10;鷾&#10;鷿&#10;鸀&#10;鸁&#10;鸂&#10;鸃&#10;鸄&#10;鸅&#10;鸆&#10;鸇&#10;鸉&#10;鸊&#10;鸋&#10;鸌&#10;鸍&#10;鸏&#10;鸐&#10;鸑&#10;鸒&#10;鸓&#10;鸔&#10;鸕&#10;鸗&#10;鸘&#10;鸙&#10;鸚&#10;鸛&#10;鸜&#10;鸝&#10;鸞&#10;鸟&#10;鸠&#10;鸡&#10;鸢&#10;鸣&#10;鸤&#10;鸥&#10;鸦&#10;鸧&#10;鸨&#10;鸩&#10;鸪&#10;鸫&#10;鸬&#10;鸭&#10;鸮&#10;鸯&#10;鸰&#10;鸱&#10;鸲&#10;鸳&#10;鸵&#10;鸶&#10;鸷&#10;鸸&#10;鸹&#10;鸺&#10;鸻&#10;鸼&#10;鸽&#10;鸾&#10;鸿&#10;鹀&#10;鹁&#10;鹂&#10;鹃&#10;鹄&#10;鹅&#10;鹆&#10;鹇&#10;鹈&#10;鹉&#10;鹊&#10;鹋&#10;鹌&#10;鹍&#10;鹎&#10;鹏&#10;鹐&#10;鹑&#10;鹒&#10;鹔&#10;鹕&#10;鹖&#10;鹗&#10;鹘&#10;鹙&#10;鹚&#10;鹛&#10;鹜&#10;鹝&#10;鹞&#10;鹟&#10;鹠&#10;鹡&#10;鹢&#10;鹣&#10;鹤&#10;鹦&#10;鹧&#10;鹨&#10;鹩&#10;鹪&#10;鹫&#10;鹬&#10;鹭&#10;鹮&#10;鹯&#10;鹰&#10;鹱&#10;鹲&#10;鹳&#10;鹴&#10;鹵&#10;鹸&#10;鹹&#10;鹺&#10;鹻&#10;鹼&#10;鹽&#10;鹾&#10;鹿&#10;麀&#10;麁&#10;麂&#10;麃&#10;麅&#10;麆&#10;麇&#10;麈&#10;麉&#10;麊&#10;麋&#10;麌&#10;麎&#10;麐&#10;麑&#10;麒&#10;麓&#10;麔&#10;麖&#10;麗&#10;麙&#10;麚&#10;麛&#10;麜&#10;麝&#10;麞&#10;麟&#10;麠&#10;麡&#10;麤&#10;麥&#10;麦&#10;麧&#10;麩&#10;麪&#10;麮&#10;麯&#10;麰&#10;麴&#10;麵&#10;麶&#10;麷&#10;麸&#10;麹&#10;麺&#10;麻&#10;麼&#10;麽&#10;麾&#10;麿&#10;黀&#10;黁&#10;黂&#10;黃&#10;黄&#10;黇&#10;黈&#10;黉&#10;黌&#10;黍&#10;黎&#10;黏&#10;黐&#10;黑&#10;黒&#10;黓&#10;黔&#10;黕&#10;黖&#10;默&#10;黙&#10;黚&#10;黛&#10;黜&#10;黝&#10;點&#10;黟&#10;黠&#10;黡&#10;黢&#10;黤&#10;黥&#10;黧&#10;黨&#10;黩&#10;黪&#10;黫&#10;黭&#10;黮&#10;黯&#10;黰&#10;黲&#10;黳&#10;黴&#10;黵&#10;黶&#10;黷&#10;黹&#10;黺&#10;黻&#10;黼&#10;黽&#10;黾&#10;黿&#10;鼀&#10;鼁&#10;鼂&#10;鼃&#10;鼆&#10;鼇&#10;鼈&#10;鼉&#10;鼊&#10;鼋&#10;鼍&#10;鼎&#10;鼏&#10;鼐&#10;鼒&#10;鼓&#10;鼕&#10;鼖&#10;鼗&#10;鼘&#10;鼙&#10;鼛&#10;鼜&#10;鼠&#10;鼢&#10;鼣&#10;鼤&#10;鼥&#10;鼨&#10;鼩&#10;鼪&#10;鼫&#10;鼬&#10;鼭&#10;鼮&#10;鼯&#10;鼰&#10;鼱&#10;鼲&#10;鼳&#10;鼴&#10;鼵&#10;鼶&#10;鼷&#10;鼸&#10;鼹&#10;鼻&#10;鼽&#10;鼾&#10;齀&#10;齁&#10;齂&#10;齃&#10;齇&#10;齉&#10;齊&#10;齋&#10;齌&#10;齍&#10;齎&#10;齏&#10;齐&#10;齑&#10;齒&#10;齔&#10;齕&#10;齖&#10;齗&#10;齘&#10;齙&#10;齛&#10;齜&#10;齝&#10;齞&#10;齟&#10;齠&#10;齡&#10;齢&#10;齣&#10;齤&#10;齥&#10;齦&#10;齧&#10;齩&#10;齪&#10;齫&#10;齬&#10;齮&#10;齯&#10;齰&#10;齱&#10;齲&#10;齴&#10;齵&#10;齶&#10;齷&#10;齸&#10;齹&#10;齺&#10;齻&#10;齾&#10;齿&#10;龀&#10;龁&#10;龂&#10;龃&#10;龄&#10;龅&#10;龆&#10;龇&#10;龈&#10;龉&#10;龊&#10;龋&#10;龌&#10;龍&#10;龎&#10;龐&#10;龑&#10;龒&#10;龔&#10;龕&#10;龗&#10;龙&#10;龚&#10;龛&#10;龜&#10;龝&#10;龟&#10;龠&#10;龢&#10;龤&#10;鿍&#10;鿎&#10;鿏&#10;郎&#10;凉&#10;︽&#10;︾&#10;﹏&#10;﹥&#10;﹪&#10;！&#10;＃&#10;％&#10;＆&#10;（&#10;）&#10;＋&#10;，&#10;－&#10;．&#10;／&#10;０&#10;１&#10;２&#10;３&#10;４&#10;５&#10;６&#10;７&#10;８&#10;９&#10;：&#10;；&#10;＝&#10;？&#10;＠&#10;Ａ&#10;Ｂ&#10;Ｃ&#10;Ｄ&#10;Ｅ&#10;Ｆ&#10;Ｇ&#10;Ｈ&#10;Ｉ&#10;Ｊ&#10;Ｋ&#10;Ｌ&#10;Ｍ&#10;Ｎ&#10;Ｏ&#10;Ｐ&#10;Ｑ&#10;Ｒ&#10;Ｓ&#10;Ｔ&#10;Ｕ&#10;Ｖ&#10;Ｗ&#10;Ｘ&#10;Ｙ&#10;Ｚ&#10;ａ&#10;ｂ&#10;ｃ&#10;ｄ&#10;ｅ&#10;ｆ&#10;ｇ&#10;ｈ&#10;ｉ&#10;ｊ&#10;ｋ&#10;ｌ&#10;ｍ&#10;ｎ&#10;ｏ&#10;ｐ&#10;ｑ&#10;ｒ&#10;ｓ&#10;ｔ&#10;ｕ&#10;ｖ&#10;ｗ&#10;ｘ&#10;ｙ&#10;ｚ&#10;｜&#10;～&#10;･&#10;ｦ&#10;ｧ&#10;ｨ&#10;ｩ&#10;ｪ&#10;ｫ&#10;ｬ&#10;ｭ&#10;ｮ&#10;ｯ&#10;ｱ&#10;ｲ&#10;ｳ&#10;ｴ&#10;ｵ&#10;ｶ&#10;ｷ&#10;ｸ&#10;ｹ&#10;ｺ&#10;ｻ&#10;ｼ&#10;ｽ&#10;ｾ&#10;ｿ&#10;ﾀ&#10;ﾁ&#10;ﾂ&#10;ﾃ&#10;ﾄ&#10;ﾅ&#10;ﾆ&#10;ﾇ&#10;ﾈ&#10;ﾉ&#10;ﾊ&#10;ﾋ&#10;ﾌ&#10;ﾍ&#10;ﾎ&#10;ﾏ&#10;ﾐ&#10;ﾑ&#10;ﾒ&#10;ﾓ&#10;ﾔ&#10;ﾕ&#10;ﾖ&#10;ﾗ&#10;ﾘ&#10;ﾙ&#10;ﾚ&#10;ﾛ&#10;ﾜ&#10;ﾝ&#10;ﾞ&#10;ﾟ&#10;￥&#10;𠅤&#10;𠙶&#10;𠳐&#10;𠴰&#10;𡎚&#10;𡐓&#10;𡑍&#10;𡚁&#10;𣇉&#10;𣗋&#10;𣲗&#10;𣲘&#10;𣸣&#10;𤋮&#10;𤧛&#10;𤩽&#10;𤫉&#10;𤺥&#10;𥔲&#10;𥕢&#10;𥖨&#10;𥻗&#10;𦈡&#10;𦍑&#10;𦒍&#10;𦙶&#10;𦝼&#10;𦭜&#10;𦰡&#10;𧿹&#10;𨐈&#10;𨙸&#10;𨚕&#10;𨟠&#10;𨭉&#10;𨱇&#10;𨱏&#10;𨱑&#10;𨱔&#10;𨺙&#10;𩓐&#10;𩽾&#10;𩾃&#10;𩾌&#10;𪟝&#10;𪣻&#10;𪤗&#10;𪨰&#10;𪨶&#10;𪩘&#10;𪾢&#10;𫄧&#10;𫄨&#10;𫄷&#10;𫄸&#10;𫇭&#10;𫌀&#10;𫍣&#10;𫍯&#10;𫍲&#10;𫍽&#10;𫐄&#10;𫐐&#10;𫐓&#10;𫑡&#10;𫓧&#10;𫓯&#10;𫓶&#10;𫓹&#10;𫔍&#10;𫔎&#10;𫔶&#10;𫖮&#10;𫖯&#10;𫖳&#10;𫗧&#10;𫗴&#10;𫘜&#10;𫘝&#10;𫘦&#10;𫘧&#10;𫘨&#10;𫘪&#10;𫘬&#10;𫚕&#10;𫚖&#10;𫚭&#10;𫛭&#10;𫞩&#10;𫟅&#10;𫟦&#10;𫟹&#10;𫟼&#10;𫠆&#10;𫠊&#10;𫠜&#10;𫢸&#10;𫫇&#10;𫭟&#10;𫭢&#10;𫭼&#10;𫮃&#10;𫰛&#10;𫵷&#10;𫶇&#10;𫷷&#10;𫸩&#10;𬀩&#10;𬀪&#10;𬂩&#10;𬃊&#10;𬇕&#10;𬇙&#10;𬇹&#10;𬉼&#10;𬊈&#10;𬊤&#10;𬌗&#10;𬍛&#10;𬍡&#10;𬍤&#10;𬒈&#10;𬒔&#10;𬒗&#10;𬕂&#10;𬘓&#10;𬘘&#10;𬘡&#10;𬘩&#10;𬘫&#10;𬘬&#10;𬘭&#10;𬘯&#10;𬙂&#10;𬙊&#10;𬙋&#10;𬜬&#10;𬜯&#10;𬞟&#10;𬟁&#10;𬟽&#10;𬣙&#10;𬣞&#10;𬣡&#10;𬣳&#10;𬤇&#10;𬤊&#10;𬤝&#10;𬨂&#10;𬨎&#10;𬩽&#10;𬪩&#10;𬬩&#10;𬬭&#10;𬬮&#10;𬬱&#10;𬬸&#10;𬬹&#10;𬬻&#10;𬬿&#10;𬭁&#10;𬭊&#10;𬭎&#10;𬭚&#10;𬭛&#10;𬭤&#10;𬭩&#10;𬭬&#10;𬭯&#10;𬭳&#10;𬭶&#10;𬭸&#10;𬭼&#10;𬮱&#10;𬮿&#10;𬯀&#10;𬯎&#10;𬱖&#10;𬱟&#10;𬳵&#10;𬳶&#10;𬳽&#10;𬳿&#10;𬴂&#10;𬴃&#10;𬴊&#10;𬶋&#10;𬶍&#10;𬶏&#10;𬶐&#10;𬶟&#10;𬶠&#10;𬶨&#10;𬶭&#10;𬶮&#10;𬷕&#10;𬸘&#10;𬸚&#10;𬸣&#10;𬸦&#10;𬸪&#10;𬹼&#10;𬺈&#10;𬺓&#10;🀄&#10;🃏&#10;🅰&#10;🅱&#10;🅾&#10;🅿&#10;🆎&#10;🆑&#10;🆒&#10;🆓&#10;🆔&#10;🆕&#10;🆖&#10;🆗&#10;🆘&#10;🆙&#10;🆚&#10;🇨&#10;🇩&#10;🇪&#10;🇫&#10;🇬&#10;🇮&#10;🇯&#10;🇰&#10;🇷&#10;🇺&#10;🈁&#10;🌀&#10;🌁&#10;🌂&#10;🌃&#10;🌄&#10;🌅&#10;🌆&#10;🌇&#10;🌈&#10;🌉&#10;🌊&#10;🌋&#10;🌌&#10;🌍&#10;🌎&#10;🌏&#10;🌐&#10;🌑&#10;🌒&#10;🌓&#10;🌔&#10;🌕&#10;🌖&#10;🌗&#10;🌘&#10;🌙&#10;🌚&#10;🌛&#10;🌜&#10;🌝&#10;🌞&#10;🌟&#10;🌠&#10;🌰&#10;🌱&#10;🌲&#10;🌳&#10;🌴&#10;🌵&#10;🌷&#10;🌸&#10;🌹&#10;🌺&#10;🌻&#10;🌼&#10;🌽&#10;🌾&#10;🌿&#10;🍀&#10;🍁&#10;🍂&#10;🍃&#10;🍄&#10;🍅&#10;🍆&#10;🍇&#10;🍈&#10;🍉&#10;🍊&#10;🍋&#10;🍌&#10;🍍&#10;🍎&#10;🍏&#10;🍐&#10;🍑&#10;🍒&#10;🍓&#10;🍔&#10;🍕&#10;🍖&#10;🍗&#10;🍘&#10;🍙&#10;🍚&#10;🍛&#10;🍜&#10;🍝&#10;🍞&#10;🍟&#10;🍠&#10;🍡&#10;🍢&#10;🍣&#10;🍤&#10;🍥&#10;🍦&#10;🍧&#10;🍨&#10;🍩&#10;🍪&#10;🍫&#10;🍬&#10;🍭&#10;🍮&#10;🍯&#10;🍰&#10;🍱&#10;🍲&#10;🍳&#10;🍴&#10;🍵&#10;🍶&#10;🍷&#10;🍸&#10;🍹&#10;🍺&#10;🍻&#10;🍼&#10;🎀&#10;🎁&#10;🎂&#10;🎃&#10;🎄&#10;🎅&#10;🎆&#10;🎇&#10;🎈&#10;🎉&#10;🎊&#10;🎋&#10;🎌&#10;🎍&#10;🎎&#10;🎏&#10;🎐&#10;🎑&#10;🎒&#10;🎓&#10;🎠&#10;🎡&#10;🎢&#10;🎣&#10;🎤&#10;🎥&#10;🎦&#10;🎧&#10;🎨&#10;🎩&#10;🎪&#10;🎫&#10;🎬&#10;🎭&#10;🎮&#10;🎯&#10;🎰&#10;🎱&#10;🎲&#10;🎳&#10;🎴&#10;🎵&#10;🎶&#10;🎷&#10;🎸&#10;🎹&#10;🎺&#10;🎻&#10;🎼&#10;🎽&#10;🎾&#10;🎿&#10;🏀&#10;🏁&#10;🏂&#10;🏃&#10;🏄&#10;🏆&#10;🏇&#10;🏈&#10;🏉&#10;🏊&#10;🏠&#10;🏡&#10;🏢&#10;🏣&#10;🏤&#10;🏥&#10;🏦&#10;🏧&#10;🏨&#10;🏩&#10;🏪&#10;🏫&#10;🏬&#10;🏭&#10;🏮&#10;🏯&#10;🏰&#10;🐀&#10;🐁&#10;🐂&#10;🐃&#10;🐄&#10;🐅&#10;🐆&#10;🐇&#10;🐈&#10;🐉&#10;🐊&#10;🐋&#10;🐌&#10;🐍&#10;🐎&#10;🐏&#10;🐐&#10;🐑&#10;🐒&#10;🐓&#10;🐔&#10;🐕&#10;🐖&#10;🐗&#10;🐘&#10;🐙&#10;🐚&#10;🐛&#10;🐜&#10;🐝&#10;🐞&#10;🐟&#10;🐠&#10;🐡&#10;🐢&#10;🐣&#10;🐤&#10;🐥&#10;🐦&#10;🐧&#10;🐨&#10;🐩&#10;🐪&#10;🐫&#10;🐬&#10;🐭&#10;🐮&#10;🐯&#10;🐰&#10;🐱&#10;🐲&#10;🐳&#10;🐴&#10;🐵&#10;🐶&#10;🐷&#10;🐸&#10;🐹&#10;🐺&#10;🐻&#10;🐼&#10;🐽&#10;🐾&#10;👀&#10;👂&#10;👃&#10;👄&#10;👅&#10;👆&#10;👇&#10;👈&#10;👉&#10;👊&#10;👋&#10;👌&#10;👍&#10;👎&#10;👏&#10;👐&#10;👑&#10;👒&#10;👓&#10;👔&#10;👕&#10;👖&#10;👗&#10;👘&#10;👙&#10;👚&#10;👛&#10;👜&#10;👝&#10;👞&#10;👟&#10;👠&#10;👡&#10;👢&#10;👣&#10;👤&#10;👥&#10;👦&#10;👧&#10;👨&#10;👩&#10;👪&#10;👫&#10;👬&#10;👭&#10;👮&#10;👯&#10;👰&#10;👱&#10;👲&#10;👳&#10;👴&#10;👵&#10;👶&#10;👷&#10;👸&#10;👹&#10;👺&#10;👻&#10;👼&#10;👽&#10;👾&#10;👿&#10;💀&#10;💁&#10;💂&#10;💃&#10;💄&#10;💅&#10;💆&#10;💇&#10;💈&#10;💉&#10;💊&#10;💋&#10;💌&#10;💍&#10;💎&#10;💏&#10;💐&#10;💑&#10;💒&#10;💓&#10;💔&#10;💕&#10;💖&#10;💗&#10;💘&#10;💙&#10;💚&#10;💛&#10;💜&#10;💝&#10;💞&#10;💟&#10;💠&#10;💡&#10;💢&#10;💣&#10;💤&#10;💥&#10;💦&#10;💧&#10;💨&#10;💩&#10;💪&#10;💫&#10;💬&#10;💭&#10;💮&#10;💯&#10;💰&#10;💲&#10;💳&#10;💴&#10;💵&#10;💶&#10;💷&#10;💸&#10;💹&#10;💺&#10;💻&#10;💼&#10;💽&#10;💾&#10;💿&#10;📀&#10;📁&#10;📂&#10;📃&#10;📄&#10;📅&#10;📆&#10;📇&#10;📈&#10;📉&#10;📊&#10;📋&#10;📌&#10;📍&#10;📎&#10;📏&#10;📐&#10;📑&#10;📒&#10;📓&#10;📔&#10;📕&#10;📖&#10;📗&#10;📘&#10;📙&#10;📚&#10;📛&#10;📜&#10;📝&#10;📞&#10;📟&#10;📠&#10;📡&#10;📢&#10;📣&#10;📤&#10;📥&#10;📦&#10;📧&#10;📨&#10;📩&#10;📪&#10;📫&#10;📬&#10;📭&#10;📮&#10;📯&#10;📰&#10;📱&#10;📲&#10;📳&#10;📴&#10;📵&#10;📶&#10;📷&#10;📹&#10;📺&#10;📻&#10;📼&#10;🔀&#10;🔁&#10;🔂&#10;🔃&#10;🔄&#10;🔅&#10;🔆&#10;🔇&#10;🔉&#10;🔊&#10;🔋&#10;🔌&#10;🔍&#10;🔎&#10;🔏&#10;🔐&#10;🔑&#10;🔒&#10;🔓&#10;🔔&#10;🔕&#10;🔖&#10;🔗&#10;🔘&#10;🔙&#10;🔚&#10;🔛&#10;🔜&#10;🔝&#10;🔞&#10;🔟&#10;🔠&#10;🔡&#10;🔢&#10;🔣&#10;🔤&#10;🔥&#10;🔦&#10;🔧&#10;🔨&#10;🔩&#10;🔪&#10;🔫&#10;🔬&#10;🔭&#10;🔮&#10;🔯&#10;🔰&#10;🔱&#10;🔲&#10;🔳&#10;🔴&#10;🔵&#10;🔶&#10;🔷&#10;🔸&#10;🔹&#10;🔺&#10;🔻&#10;🔼&#10;🔽&#10;🕐&#10;🕑&#10;🕒&#10;🕓&#10;🕔&#10;🕕&#10;🕖&#10;🕗&#10;🕘&#10;🕙&#10;🕚&#10;🕛&#10;🕜&#10;🕝&#10;🕞&#10;🕟&#10;🕠&#10;🕡&#10;🕢&#10;🕣&#10;🕤&#10;🕥&#10;🕦&#10;🕧&#10;🗻&#10;🗼&#10;🗽&#10;🗾&#10;🗿&#10;😀&#10;😁&#10;😂&#10;😃&#10;😄&#10;😅&#10;😆&#10;😇&#10;😈&#10;😉&#10;😊&#10;😋&#10;😌&#10;😍&#10;😎&#10;😏&#10;😐&#10;😑&#10;😒&#10;😓&#10;😔&#10;😕&#10;😖&#10;😗&#10;😘&#10;😙&#10;😚&#10;😛&#10;😜&#10;😝&#10;😞&#10;😟&#10;😠&#10;😡&#10;😢&#10;😣&#10;😤&#10;😥&#10;😦&#10;😧&#10;😨&#10;😩&#10;😪&#10;😫&#10;😬&#10;😭&#10;😮&#10;😯&#10;😰&#10;😱&#10;😲&#10;😳&#10;😴&#10;😵&#10;😶&#10;😷&#10;😸&#10;😹&#10;😺&#10;😻&#10;😼&#10;😽&#10;😾&#10;😿&#10;🙀&#10;🙅&#10;🙆&#10;🙇&#10;🙈&#10;🙉&#10;🙊&#10;🙋&#10;🙌&#10;🙍&#10;🙎&#10;🙏&#10;🚀&#10;🚁&#10;🚂&#10;🚃&#10;🚄&#10;🚅&#10;🚆&#10;🚇&#10;🚈&#10;🚉&#10;🚊&#10;🚌&#10;🚍&#10;🚎&#10;🚏&#10;🚐&#10;🚑&#10;🚒&#10;🚓&#10;🚔&#10;🚕&#10;🚖&#10;🚗&#10;🚘&#10;🚙&#10;🚚&#10;🚛&#10;🚜&#10;🚝&#10;🚞&#10;🚟&#10;🚠&#10;🚡&#10;🚢&#10;🚣&#10;🚤&#10;🚥&#10;🚦&#10;🚧&#10;🚨&#10;🚩&#10;🚪&#10;🚫&#10;🚬&#10;🚭&#10;🚮&#10;🚯&#10;🚰&#10;🚱&#10;🚲&#10;🚳&#10;🚴&#10;🚵&#10;🚶&#10;🚷&#10;🚸&#10;🚹&#10;🚺&#10;🚻&#10;🚼&#10;🚽&#10;🚾&#10;🚿&#10;🛀&#10;🛁&#10;🛂&#10;🛃&#10;🛄&#10;🛅" />
		</framework>
	</rt_info>
</net>
