document.body.textContent = 'Nothing to print';
