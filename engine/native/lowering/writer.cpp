#include "writer.hpp"

namespace wavesmith {

std::string lower(const Module& module, int llvm) {
  const Arch& arch = *module.arch;
  if (llvm < arch.oldest_llvm)
    fail(module.line, arch.name, " needs LLVM ", arch.oldest_llvm, " or later, not ", llvm, ".");
  const Dialect* dialect = &DIALECTS.front();
  for (const Dialect& later : DIALECTS) {
    if (later.oldest_llvm <= llvm) dialect = &later;
  }
  return Writer(module, *dialect).write();
}

std::string Writer::write() && {
  const Frame& frame = module_.arch->frame;
  line_from(frame.header, {.dialect = &dialect_});
  for (const Kernel& each : module_.kernels) kernel(each);
  if (!strings_.empty()) line("\n", strings_, module_.arch->printer.declarations);
  line();
  line_from(METADATA, {.dialect = &dialect_});
  line_from(frame.footer, {});
  out_ += loop_nodes_;
  check_size();
  return std::move(out_);
}

void Writer::line_from(Template text, const Bindings& bindings) {
  expand(out_, text, bindings);
  line();
}

void Writer::check_size() const {
  if (out_.size() > MAX_LOWERED_BYTES) fail(module_.line, "LLVM text is limited to ", MAX_LOWERED_BYTES, " bytes.");
}

void Writer::kernel(const Kernel& kernel) {
  const Arch& arch = *module_.arch;
  lds_ = join("@_lds_", kernel.name);
  unnamed_ = 0;
  std::string parameters;
  for (const Value* value : kernel.body.arguments) {
    const Text type = value->type == &TENSOR_MAP ? TENSOR_MAP_PARAMETER : value->type->llvm;
    parameters += join(parameters.empty() ? "" : ", ", type, " ", value->name);
  }
  const auto waves = kernel.attribute("waves_per_eu");
  Attributes fields = kernel.attributes;
  fields.push_back({"name", std::string(kernel.name)});
  fields.push_back({"parameters", parameters});
  fields.push_back({"blocks", std::max<std::int64_t>(1, waves * SIMDS * arch.wave / kernel.attribute("threads"))});
  const Bindings bindings{.attributes = fields, .lds = lds_};
  line();
  if (kernel.attribute("shared")) line_from(arch.frame.shared, bindings);
  expand(out_, arch.frame.define, bindings);
  if (waves) expand(out_, arch.frame.occupancy, bindings);
  if (kernel.attribute("cluster") > 1) expand(out_, arch.frame.cluster, bindings);
  line(" {");
  block(kernel.body);
  line("  ret void\n}");
}

void Writer::block(const Block& block) {
  for (const Op& op : block.ops) {
    if (op.form) {
      from_template(op);
    } else if (op.is(FOR)) {
      loop(op);
    } else if (op.is_while()) {
      repeat(op);
    } else if (op.is(IF)) {
      branch(op);
    } else if (op.is(PRINT)) {
      print(op);
    } else if (op.is(PACK)) {
      pack(*op.results[0], op.operands);
    } else if (!op.is(YIELD)) {
      fail(op.line, op.definition->name, " has no template, and the native engine has no case for it.");
    }
    check_size();
  }
}

// The generator has already indented a form's later lines.
void Writer::instruction(const Op& op, const Values& operands, const Value& result) {
  out_ += "  ";
  line_from(op.form->text, {operands, &result, op.attributes, &dialect_, lds_});
}

void Writer::from_template(const Op& op) {
  if (op.results.empty()) return instruction(op, op.operands, {join("%", fresh()), &BOOL});
  const Value& result = *op.results[0];
  if (!op.form->lanewise || result.type->lanes == 1) return instruction(op, op.operands, result);
  std::deque<Value> scalars;
  const auto scalar = [&](const Value& vector, const auto&... name) {
    return &scalars.emplace_back(Value{join(name...), vector.type->scalar});
  };
  Values lanes, operands;
  for (std::size_t lane = 0; lane < result.type->lanes; ++lane) {
    lanes.push_back(scalar(result, result.name, ".l", lane));
    operands.clear();
    for (const Value* operand : op.operands) {
      operands.push_back(scalar(*operand, lanes.back()->name, ".o", operands.size()));
      emit(operands.back()->name, " = extractelement ", Typed{operand}, ", i32 ", lane);
    }
    instruction(op, operands, *lanes.back());
  }
  pack(result, lanes);
}

void Writer::pack(const Value& vector, const Values& lanes) {
  std::string previous = "poison";
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    std::string name = lane + 1 == lanes.size() ? vector.name : join(vector.name, ".p", lane);
    emit(name, " = insertelement ", vector.type->llvm, " ", previous, ", ", Typed{lanes[lane]}, ", i32 ", lane);
    previous = std::move(name);
  }
}

// Starts a block of a known name, for a phi to refer to.
void Writer::enter(Text label) {
  emit("br label %", label);
  line(label, ":");
}

void Writer::carry(Text name, const Value* argument, Text first, Text later) {
  emit(argument->name, " = phi ", argument->type->llvm, " [", first, ", %", name, ".entry], [", later, ", %", name,
       ".latch]");
}

void Writer::leave(const Op& loop, Text name) {
  const auto carried = std::span(loop.regions[0].arguments).last(loop.results.size());
  line(name, ".exit:");
  for (std::size_t at = 0; at < carried.size(); ++at) {
    const Value* result = loop.results[at];
    emit(result->name, " = phi ", result->type->llvm, " [", carried[at]->name, ", %", name, ".head]");
  }
}

void Writer::loop(const Op& op) {
  const std::string name = fresh();
  const Block& body = op.regions[0];
  const Value* index = body.arguments[0];
  enter(name + ".entry");
  enter(name + ".head");
  carry(name, index, op.operands[0]->name, join("%", name, ".next"));
  for (std::size_t at = 0; at < op.results.size(); ++at) {
    carry(name, body.arguments[1 + at], op.operands[3 + at]->name, body.ops.back().operands[at]->name);
  }
  emit("%", name, ".more = icmp slt ", Typed{index}, ", ", op.operands[1]->name);
  emit("br i1 %", name, ".more, label %", name, ".body, label %", name, ".exit");
  line(name, ".body:");
  block(body);
  enter(name + ".latch");
  emit("%", name, ".next = add nsw ", Typed{index}, ", ", op.operands[2]->name);
  std::string hint;
  if (const Named* unroll = find(UNROLL_NODES, find(op.attributes, "unroll")->text())) {
    const std::string node = join("!", FIRST_LOOP_NODE + loop_count_++);
    loop_nodes_ += join(node, " = distinct !{", node, ", ", unroll->text, "}\n");
    hint = join(", !llvm.loop ", node);
  }
  emit("br label %", name, ".head", hint);
  leave(op, name);
}

void Writer::repeat(const Op& op) {
  const std::string name = fresh();
  const Block& body = op.regions[0];
  enter(name + ".entry");
  enter(name + ".head");
  for (std::size_t at = 0; at < op.results.size(); ++at) {
    carry(name, body.arguments[at], op.operands[at]->name, body.ops.back().operands[at]->name);
  }
  emit("br ", Typed{body.arguments[0]}, ", label %", name, ".body, label %", name, ".exit");
  line(name, ".body:");
  block(body);
  enter(name + ".latch");
  emit("br label %", name, ".head");
  leave(op, name);
}

void Writer::branch(const Op& op) {
  const std::string name = fresh();
  const std::string arms[] = {name + ".then", name + ".else"};
  emit("br ", Typed{op.operands[0]}, ", label %", arms[0], ", label %", arms[1]);
  for (int arm : {0, 1}) {
    line(arms[arm], ":");
    block(op.regions[arm]);
    enter(arms[arm] + ".end");
    emit("br label %", name, ".join");
  }
  line(name, ".join:");
  for (std::size_t at = 0; at < op.results.size(); ++at) {
    const auto from = [&](int arm) {
      return join("[", op.regions[arm].ops.back().operands[at]->name, ", %", arms[arm], ".end]");
    };
    emit(op.results[at]->name, " = phi ", op.results[at]->type->llvm, " ", from(0), ", ", from(1));
  }
}

}  // namespace wavesmith
