#pragma once

#include "control/questions.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// The question that is being asked, if there is one.
void question_dialog(Builder& ui, play::Questions& questions);

}  // namespace damas::desktop
